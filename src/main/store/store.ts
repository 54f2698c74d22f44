import { unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { nullIfMissing, patiently } from '../files/failures';
import { parseJson } from '../files/json';
import { inSlices } from '../files/slices';
import { migrateFolder } from '../migrations/migrate';
import { Household } from '../players/household';
import type { Collection } from './collection';
import { checkEntry, type CheckedEntry } from './entry';
import { namesIn } from './folder-names';
import { APP_KINDS } from './kinds';
import { FORMAT_VERSION, RecordFile } from './record-file';
import { Saver, type Chore, type Report } from './saver';
import { Shelf } from './shelf';

const JOURNAL = 'importing.jsonl';

/** The data folder. docs/stored-data.md describes its files. */
export class Store {
  readonly saver: Saver;
  /** What belongs to the app, and to no player. */
  readonly shared: Shelf;
  readonly household: Household;
  private readonly journal: RecordFile;

  constructor(
    readonly folder: string,
    report: Report,
    wall: () => Date,
  ) {
    this.saver = new Saver(report, wall);
    this.shared = new Shelf(join(folder, 'shared'), APP_KINDS, this.saver);
    this.household = new Household(join(folder, 'players'), this.saver);
    this.journal = new RecordFile(join(folder, JOURNAL), 'importing');
  }

  /** Reads what the first screen needs, after finishing any migration or import. */
  async open(): Promise<void> {
    const [names] = await Promise.all([
      namesIn(this.folder, this.saver.report),
      this.household.open(),
    ]);
    await migrateFolder(this, names);
    if (names.includes(JOURNAL)) await this.finishImport();
    await this.household.current.open();
  }

  /** Reads the rest, a shelf at a time: a deleted folder can be written again only from memory. */
  async readAll(): Promise<void> {
    const { current, players } = this.household;
    for (const shelf of [current.shelf, this.shared, ...players.map((player) => player.shelf)]) {
      await shelf.openAll();
    }
  }

  /** Merges records in, wherever they belong. True when they are all on disk. */
  async absorb(entries: readonly CheckedEntry[], chores: readonly Chore[]): Promise<boolean> {
    const targets = new Map<string, Collection>();
    const keyOf = ({ entry }: CheckedEntry) => `${entry.player}/${entry.kind}`;
    for (const checked of new Map(entries.map((each) => [keyOf(each), each])).values()) {
      const { player } = checked.entry;
      const shelf = player ? (await this.household.admit(player)).shelf : this.shared;
      targets.set(keyOf(checked), await shelf.open(checked.kind));
    }
    await inSlices(entries, (checked) => targets.get(keyOf(checked))?.absorb(checked.read));
    for (const collection of targets.values()) collection.rewrite();
    for (const id of new Set(entries.map(({ entry }) => entry.player))) {
      const games = this.household.get(id ?? '')?.games;
      await games?.ready();
      await games?.fileAway();
    }
    for (const chore of chores) this.saver.chores.add(chore);
    return this.saver.settle();
  }

  /** Like `absorb`, through a journal, so that a kill leaves all of the records or none. */
  async absorbWhole(entries: readonly CheckedEntry[]): Promise<boolean> {
    // An earlier import's chore must not take this one's journal.
    this.saver.chores.delete(this.removeJournal);
    await this.saver.flush();
    const lines = entries.map(({ entry }) => entry);
    // With no room for the journal, the records still join the others that wait in memory.
    await patiently(() => this.journal.replace(lines)).catch(() => undefined);
    return this.absorb(entries, [this.removeJournal]);
  }

  private readonly removeJournal = () => unlink(this.journal.path).catch(nullIfMissing);

  private async finishImport(): Promise<void> {
    try {
      const content = await patiently(() => this.journal.read()).catch(nullIfMissing);
      if (content?.version !== FORMAT_VERSION) return;
      const entries = content.lines.flatMap((line) => checkEntry(parseJson(line)) ?? []);
      await this.absorb(entries, [this.removeJournal]);
    } catch {
      this.saver.report({ kind: 'file-unreadable', file: JOURNAL });
    }
  }
}
