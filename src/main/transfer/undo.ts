import type { Player } from '../players/player';
import type { ChangeSet } from '../store/journal';
import { PROFILE } from '../store/kinds';
import { placeRead, type CheckedRecord } from '../store/placed-record';
import type { Store } from '../store/store';
import { amountsOf, GAME_KINDS, isGame, isNothing, recordsIn } from './belongings';

/** One record that an import wrote, what stood in its place, and what stood there afterwards. */
interface Step {
  written: CheckedRecord;
  before: CheckedRecord[];
  after?: string;
}

/** The stored versions of a record: a game may be in either of two files. */
function versionsOf(record: CheckedRecord, { household, shared }: Store): CheckedRecord[] {
  const { player, record: wanted } = record.placed;
  const folder = player ? household.get(player)?.folder : shared;
  return (isGame(record) ? GAME_KINDS : [record.kind]).flatMap((kind) => {
    const read = folder?.collection<object>(kind).find(wanted.id);
    return read ? [placeRead(player, kind, read)] : [];
  });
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

  /** Made before the change. `replaced` has the records of each idle player, by who took their place. */
  constructor(
    private readonly store: Store,
    { added }: ChangeSet,
    private readonly replaced: ReadonlyMap<string, CheckedRecord[]>,
  ) {
    this.steps = added.map((written) => ({ written, before: versionsOf(written, store) }));
    const players = new Set(added.flatMap(({ placed }) => placed.player ?? []));
    this.newcomers = [...players].filter((id) => !store.household.get(id));
  }

  /** Called once the change is made. */
  noteResult(): void {
    for (const step of this.steps) step.after = contentOf(step.written, this.store);
  }

  async changes(): Promise<ChangeSet & { kept: number }> {
    const { store } = this;
    const present = this.steps.filter(
      ({ written: { placed } }) => !placed.player || store.household.get(placed.player),
    );
    const untouched = present.filter(({ written, after }) => contentOf(written, store) === after);
    const leaving: string[] = [];
    for (const player of this.newcomers.flatMap((id) => store.household.get(id) ?? [])) {
      if (await hasOnly(untouched, player)) leaving.push(player.id);
    }
    // A newcomer who has played since stays, with a name. One who goes takes the whole folder.
    const undone = untouched.filter(({ written: { kind, placed } }) => {
      const player = placed.player ?? '';
      return !leaving.includes(player) && !(kind === PROFILE && this.newcomers.includes(player));
    });
    return {
      withdrawn: undone.flatMap(({ written }) => versionsOf(written, store)),
      added: [
        ...undone.flatMap(({ before }) => before),
        ...leaving.flatMap((id) => this.replaced.get(id) ?? []),
      ],
      leaving,
      kept: present.length - untouched.length,
    };
  }
}

async function hasOnly(steps: readonly Step[], { id, folder }: Player): Promise<boolean> {
  const own = steps.filter(({ written }) => written.placed.player === id);
  const imported = new Set(own.map(({ written }) => written.placed.record.id));
  const records = await recordsIn(folder, id);
  return isNothing(amountsOf(records.filter(({ placed }) => !imported.has(placed.record.id))));
}
