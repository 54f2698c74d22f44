import { join } from 'node:path';
import type { WriteFailure } from '../../core/storage/notice';
import { writeFailureOf } from '../files/failures';
import { inSlices } from '../files/slices';
import { upgradeRecord } from '../migrations/list';
import { eraseLeftoversOf, migrateFolder, upgradeContext, upgraderOf } from '../migrations/migrate';
import { Household } from '../players/household';
import type { Collection, Keeping } from './collection';
import { namesIn } from './folder-names';
import { newId } from './ids';
import { JOURNAL, Journal, type ChangeSet } from './journal';
import { APP_KINDS, COMPUTER } from './kinds';
import type { CheckedRecord } from './placed-record';
import { Preferences } from './preferences';
import { RecordFolder } from './record-folder';
import { Saver, type Cleanup, type Report } from './saver';
import { Stamper } from './stamper';

/** The data folder. docs/stored-data.md describes its files. */
export class Store implements Keeping {
  readonly saver: Saver;
  readonly stamper: Stamper;
  readonly upgrade = upgraderOf(this);
  /** What belongs to the app, and to no player. */
  readonly shared: RecordFolder;
  readonly household: Household;
  private readonly computer: Preferences<{ id: string; lastPlayer: string }>;
  private readonly journal: Journal;
  private journalCleanup: Cleanup | null = null;

  constructor(
    readonly folder: string,
    report: Report,
    wall: () => Date,
  ) {
    this.saver = new Saver(report);
    this.stamper = new Stamper(wall, () => this.computerId);
    this.shared = new RecordFolder(join(folder, 'shared'), APP_KINDS, this);
    this.household = new Household(
      join(folder, 'players'),
      this,
      () => this.computer.chosen.lastPlayer,
    );
    this.computer = new Preferences(this.shared, COMPUTER);
    this.journal = new Journal(join(folder, JOURNAL), report);
  }

  /** Random, and stored along with the first record that needs it. */
  get computerId(): string {
    const id = this.computer.chosen.id ?? newId();
    this.computer.set({ id });
    return id;
  }

  /** Also remembers who it is, so that the next start has their look. */
  async choosePlayer(id: string): Promise<void> {
    await this.household.choose(id);
    void this.computer.change({ lastPlayer: this.household.current.id });
  }

  async removePlayer(id: string): Promise<void> {
    await this.household.remove(id);
    await eraseLeftoversOf(id, this).catch((error: unknown) => {
      this.saver.report({ kind: 'cannot-delete', cause: writeFailureOf(error) });
    });
  }

  /** Reads what the first screen needs, after finishing any migration or import. */
  async open(): Promise<void> {
    const [names] = await Promise.all([
      namesIn(this.folder, this.saver.report),
      this.household.open(),
      this.computer.ready(),
    ]);
    await migrateFolder(this, names);
    if (names.includes(JOURNAL)) await this.finishChange();
    await this.household.keepSomeone();
    await this.household.current.open();
  }

  /** Reads the rest, a folder at a time: a deleted one can be written again only from memory. */
  async readAll(): Promise<void> {
    const { current, players } = this.household;
    for (const folder of [current.folder, this.shared, ...players.map((each) => each.folder)]) {
      await folder.openAll();
    }
  }

  /** Merges records in, wherever they belong. True when they are all on disk. */
  async absorb(records: readonly CheckedRecord[], cleanups: readonly Cleanup[]): Promise<boolean> {
    await this.visit(records, (collection, { read }) => collection.absorb(read));
    for (const id of new Set(records.map(({ placed }) => placed.player))) {
      const games = this.household.get(id ?? '')?.games;
      await games?.ready();
      await games?.fileAway();
    }
    for (const cleanup of cleanups) this.saver.cleanups.add(cleanup);
    return this.saver.settle();
  }

  /** Makes all of a change or, with no room for its journal, none of it. */
  async change(changes: ChangeSet): Promise<{ saved: boolean } | { cannotWrite: WriteFailure }> {
    await this.saver.settle();
    // An earlier change that is not all on disk has nothing but its journal to rest on.
    if (this.journalCleanup) return { cannotWrite: this.saver.lastFailure ?? 'other' };
    try {
      await this.journal.write(changes);
    } catch (error) {
      return { cannotWrite: writeFailureOf(error) };
    }
    return { saved: await this.carryOut(changes) };
  }

  private async carryOut({ withdrawn, added, leaving }: ChangeSet): Promise<boolean> {
    await this.visit(withdrawn, (collection, { placed }) => collection.withdraw(placed.record));
    // Whoever arrives is in before anyone leaves, so that the household is never empty.
    for (const id of new Set(added.map(({ placed }) => placed.player))) {
      if (id) await this.household.admit(id);
    }
    const erasures = await this.saver.alone(() => leaving.map((id) => this.household.dismiss(id)));
    await this.household.keepSomeone();
    this.journalCleanup = async () => {
      for (const erase of erasures) await erase();
      await this.journal.remove();
      this.journalCleanup = null;
    };
    const saved = await this.absorb(added, [this.journalCleanup]);
    for (const { games } of this.household.players) if (games.isRead) await games.fileAway();
    return saved;
  }

  private async finishChange(): Promise<void> {
    const context = upgradeContext(this);
    const changes = await this.journal.read((placed, version) =>
      upgradeRecord(placed, version, context),
    );
    if (changes) await this.carryOut(changes);
  }

  /** Hands each record to its collection, which is then written afresh. */
  private async visit(
    records: readonly CheckedRecord[],
    task: (collection: Collection, checked: CheckedRecord) => void,
  ): Promise<void> {
    const targets = new Map<string, Collection>();
    const keyOf = ({ placed }: CheckedRecord) => `${placed.player}/${placed.kind}`;
    for (const checked of new Map(records.map((each) => [keyOf(each), each])).values()) {
      const { player } = checked.placed;
      const folder = player ? (await this.household.admit(player)).folder : this.shared;
      targets.set(keyOf(checked), await folder.open(checked.kind));
    }
    await inSlices(records, (checked) => {
      const collection = targets.get(keyOf(checked));
      if (collection) task(collection, checked);
    });
    for (const collection of targets.values()) collection.rewrite();
  }
}
