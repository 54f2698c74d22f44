import type {
  Failed,
  ImportChoices,
  ImportPreview,
  ImportSummary,
  PlayerNews,
  UndoResult,
} from '../../core/storage/transfer';
import type { ChangeSet } from '../store/journal';
import type { Store } from '../store/store';
import { arrivalsOf, type Arrival } from './arrivals';
import { isNothing } from './belongings';
import { planOf } from './plan';
import { previewOf } from './preview';
import { readExportFile, type Copy } from './read-export';
import { Undo } from './undo';

const hasNews = ({ isNew, formerName, came, keptSettings, takenFrom }: PlayerNews) =>
  isNew || formerName !== undefined || !isNothing(came) || keptSettings + takenFrom.length > 0;

/** Shows a copy, then writes it, and can take the last one back. No game may be open meanwhile. */
export class Importer {
  private copy: Copy | null = null;
  private last: { summary: ImportSummary; undo: Undo; player: string } | null = null;

  constructor(private readonly store: Store) {}

  /** The import that can still be undone. */
  get lastImport(): ImportSummary | null {
    return this.last?.summary ?? null;
  }

  async open(path: string, onProgress?: (share: number) => void): Promise<ImportPreview | Failed> {
    const copy = await readExportFile(path, onProgress);
    this.copy = 'failure' in copy ? null : copy;
    return 'failure' in copy ? copy : previewOf(copy, this.store);
  }

  close(): void {
    this.copy = null;
  }

  /** After a failure the copy stays open, for another try. */
  async confirm(choices: ImportChoices): Promise<ImportSummary | Failed> {
    const { copy, store } = this;
    if (!copy) return { failure: { reason: 'unreadable' } };
    const { household } = store;
    const preview = await previewOf(copy, store);
    const arrivals = arrivalsOf(copy.people, choices.players, preview, household);
    if ('failure' in arrivals) return arrivals;
    const { changes, replaced, players, lists } = await planOf(copy, arrivals, choices, store);
    const setAsideBefore = await this.countSetAside(arrivals);

    const player = household.current.id;
    const undo = new Undo(store, changes, replaced);
    const hasChanges = changes.added.length + changes.withdrawn.length > 0;
    const outcome = hasChanges ? await this.write(changes) : { saved: true };
    if ('failure' in outcome) return outcome;
    undo.noteResult();
    this.close();
    // Whoever imports stays the player, though others may arrive.
    await store.choosePlayer(
      arrivals.find((each) => each.replaces?.id === player)?.target ?? player,
    );

    const setAside = await this.countSetAside(arrivals);
    const told = players.map((news, index) => ({
      ...news,
      setAside: Math.max(0, (setAside[index] ?? 0) - (setAsideBefore[index] ?? 0)),
    }));
    const news = { players: told.filter(hasNews), lists };
    // One that brings nothing to be seen leaves the last one to be undone.
    const canUndo = hasChanges && (!this.last || news.players.length + lists.length > 0);
    const summary = { ...news, canUndo, ...outcome };
    if (canUndo) this.last = { summary, undo, player };
    return summary;
  }

  async undo(): Promise<UndoResult> {
    const { last, store } = this;
    if (!last) return { kept: 0, saved: true };
    const player = store.household.current.id;
    const changes = await last.undo.changes();
    const outcome = await this.write(changes);
    if ('failure' in outcome) return outcome;
    this.last = null;
    await store.choosePlayer(store.household.get(player) ? player : last.player);
    return { kept: changes.kept, ...outcome };
  }

  private countSetAside(arrivals: readonly Arrival[]): Promise<number[]> {
    return Promise.all(
      arrivals.map(async ({ own }) => {
        await own?.games.ready();
        return own?.games.past.filter(({ isSetAside }) => isSetAside).length ?? 0;
      }),
    );
  }

  private async write(changes: ChangeSet): Promise<{ saved: boolean } | Failed> {
    const outcome = await this.store.change(changes);
    if ('saved' in outcome) return outcome;
    return { failure: { reason: 'cannot-store', cause: outcome.cannotWrite } };
  }
}
