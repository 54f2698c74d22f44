import { unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { nullIfMissing, patiently } from '../files/failures';
import { parseJson } from '../files/json';
import { inSlices } from '../files/slices';
import { migrateFolder } from '../migrations/migrate';
import { Household } from '../players/household';
import type { Collection } from './collection';
import { checkRecord, type CheckedRecord } from './placed-record';
import { namesIn } from './folder-names';
import { APP_KINDS } from './kinds';
import { FORMAT_VERSION, RecordFile } from './record-file';
import { Saver, type Cleanup, type Report } from './saver';
import { RecordFolder } from './record-folder';

const JOURNAL = 'importing.jsonl';

/** The data folder. docs/stored-data.md describes its files. */
export class Store {
  readonly saver: Saver;
  /** What belongs to the app, and to no player. */
  readonly shared: RecordFolder;
  readonly household: Household;
  private readonly journal: RecordFile;

  constructor(
    readonly folder: string,
    report: Report,
    wall: () => Date,
  ) {
    this.saver = new Saver(report, wall);
    this.shared = new RecordFolder(join(folder, 'shared'), APP_KINDS, this.saver);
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

  /** Reads the rest, a folder at a time: a deleted folder can be written again only from memory. */
  async readAll(): Promise<void> {
    const { current, players } = this.household;
    for (const folder of [current.folder, this.shared, ...players.map((player) => player.folder)]) {
      await folder.openAll();
    }
  }

  /** Merges records in, wherever they belong. True when they are all on disk. */
  async absorb(entries: readonly CheckedRecord[], cleanups: readonly Cleanup[]): Promise<boolean> {
    const targets = new Map<string, Collection>();
    const keyOf = ({ entry }: CheckedRecord) => `${entry.player}/${entry.kind}`;
    for (const checked of new Map(entries.map((each) => [keyOf(each), each])).values()) {
      const { player } = checked.entry;
      const folder = player ? (await this.household.admit(player)).folder : this.shared;
      targets.set(keyOf(checked), await folder.open(checked.kind));
    }
    await inSlices(entries, (checked) => targets.get(keyOf(checked))?.absorb(checked.read));
    for (const collection of targets.values()) collection.rewrite();
    for (const id of new Set(entries.map(({ entry }) => entry.player))) {
      const games = this.household.get(id ?? '')?.games;
      await games?.ready();
      await games?.fileAway();
    }
    for (const cleanup of cleanups) this.saver.cleanups.add(cleanup);
    return this.saver.settle();
  }

  /** Like `absorb`, through a journal, so that a kill leaves all of the records or none. */
  async absorbWhole(entries: readonly CheckedRecord[]): Promise<boolean> {
    // An earlier import's cleanup must not take this one's journal.
    this.saver.cleanups.delete(this.removeJournal);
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
      const entries = content.lines.flatMap((line) => checkRecord(parseJson(line)) ?? []);
      await this.absorb(entries, [this.removeJournal]);
    } catch {
      this.saver.report({ kind: 'file-unreadable', file: JOURNAL });
    }
  }
}
