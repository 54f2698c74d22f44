import { isKept } from '../../core/lists/word-list';
import { turnOf } from '../lists/results';
import type { Player } from '../players/player';
import type { ChangeSet } from '../store/journal';
import { LIST_ROUNDS, LISTS, PROFILE } from '../store/kinds';
import { itemsOf, type CheckedRecord } from '../store/placed-record';
import type { Store } from '../store/store';
import {
  amountsOf,
  gamesIn,
  isGame,
  isNothing,
  lacksItsList,
  recordsIn,
  versionsOf,
} from './belongings';

/** One record that an import wrote, what stood in its place, and what stood there afterwards. */
interface Step {
  written: CheckedRecord;
  before: CheckedRecord[];
  after?: string;
}

/** What changes when a player works on a record. Opening a game saves it, and is no such work. */
function contentOf(record: CheckedRecord, store: Store): string {
  const { player, record: wanted } = record.placed;
  const game = isGame(record) && store.household.get(player ?? '')?.games.get(wanted.id);
  const versions = () => versionsOf(record, store).map(({ placed }) => placed.record);
  return JSON.stringify(game ? game.record.moves : versions());
}

/** What it takes to put back all that an import changed, and nothing that was done after it. */
export class Undo {
  private readonly steps: Step[];
  private readonly newcomers: string[];
  private readonly withdrawn: CheckedRecord[];
  /** Whatever is done after the import has a greater stamp. */
  private stamp = 0;

  /** Made before the change. `replaced` has the records of each idle player, by who took their place. */
  constructor(
    private readonly store: Store,
    { added, withdrawn }: ChangeSet,
    private readonly replaced: ReadonlyMap<string, CheckedRecord[]>,
  ) {
    this.withdrawn = withdrawn;
    this.steps = added.map((written) => ({ written, before: versionsOf(written, store) }));
    const players = new Set(added.flatMap(({ placed }) => placed.player ?? []));
    this.newcomers = [...players].filter((id) => !store.household.get(id));
  }

  /** Called once the change is made. */
  noteResult(): void {
    for (const step of this.steps) step.after = contentOf(step.written, this.store);
    this.stamp = this.store.stamper.stamp();
  }

  async changes(): Promise<ChangeSet & { kept: number }> {
    const { store } = this;
    const hasOwner = ({ placed }: CheckedRecord) =>
      !placed.player || store.household.get(placed.player);
    const present = this.steps.filter(({ written }) => hasOwner(written));
    const unchanged = present.filter(({ written, after }) => contentOf(written, store) === after);
    const inUse = await this.playedSince(unchanged);
    const untouched = unchanged.filter(
      ({ written, before }) =>
        !inUse.has(written.placed.record.id) || itemsOf(LISTS, before).some(isKept),
    );
    const leaving: string[] = [];
    for (const player of this.newcomers.flatMap((id) => store.household.get(id) ?? [])) {
      if (await hasOnly(untouched, player)) leaving.push(player.id);
    }
    // A newcomer who has played since stays, with a name. One who goes takes the whole folder.
    const undone = untouched.filter(({ written: { kind, placed } }) => {
      const player = placed.player ?? '';
      return !leaving.includes(player) && !(kind === PROFILE && this.newcomers.includes(player));
    });
    const lists = await store.shared.open(LISTS);
    const canReturn = (record: CheckedRecord) =>
      !gamesIn([record]).some((game) => lacksItsList(game, (id) => isKept(lists.get(id))));
    return {
      withdrawn: undone.flatMap(({ written }) => versionsOf(written, store)),
      added: [
        ...undone.flatMap(({ before }) => before),
        ...this.withdrawn.filter(hasOwner),
        ...leaving.flatMap((id) => this.replaced.get(id) ?? []),
      ].filter(canReturn),
      leaving,
      kept: present.length - untouched.length,
    };
  }

  /** The ids of the lists and rounds that later games rest on, and so cannot go. */
  private async playedSince(unchanged: readonly Step[]): Promise<Set<string>> {
    const imported = new Set(unchanged.map(({ written }) => written.placed.record.id));
    const ids = new Set<string>();
    for (const { id, folder } of this.store.household.players) {
      const later = (await recordsIn(folder, id)).filter(
        ({ placed: { record } }) => record.stamp > this.stamp && !imported.has(record.id),
      );
      for (const { list } of itemsOf(LIST_ROUNDS, later)) ids.add(list);
      for (const { list, round } of gamesIn(later).flatMap((game) => turnOf(game) ?? [])) {
        ids.add(list).add(round);
      }
    }
    return ids;
  }
}

async function hasOnly(steps: readonly Step[], { id, folder }: Player): Promise<boolean> {
  const own = steps.filter(({ written }) => written.placed.player === id);
  const imported = new Set(own.map(({ written }) => written.placed.record.id));
  const records = await recordsIn(folder, id);
  return isNothing(amountsOf(records.filter(({ placed }) => !imported.has(placed.record.id))));
}
