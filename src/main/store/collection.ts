import { rename } from 'node:fs/promises';
import { nullIfMissing, patiently } from '../files/failures';
import { parseJson } from '../files/json';
import { inSlices, whenQuiet } from '../files/slices';
import { FORMAT_VERSION, RecordFile, type FileContent } from './record-file';
import {
  readRecord,
  recordIn,
  type ReadRecord,
  type RecordKind,
  type Stamped,
} from './record-kind';
import { RecordSet } from './record-set';
import { LeftAlone, type Saver } from './saver';
import type { Stamper } from './stamper';

/** Turns the lines of an earlier format's file into today's. The version is null if it is lost. */
export type Upgrader = (kind: string, lines: string[], version: number | null) => string[];

/** What all the collections of a data folder share. */
export interface Keeping {
  saver: Saver;
  stamper: Stamper;
  upgrade: Upgrader;
}

/** The reading of more lines than this gives way to whatever the player is waiting for. */
const FEW_LINES = 300;
/** Superseded lines that a file may gather before it is written afresh. */
const SPARE_LINES = 100;

/**
 * The records of one kind and their file, which is a log: a change is appended, and reading merges
 * the lines that share an id. Memory is the truth, and `save` makes the file catch up with it.
 */
export class Collection<Item extends object = object> {
  private readonly set: RecordSet<Item>;
  private readonly file: RecordFile;
  private loading: { recent: Promise<void>; all: Promise<void> } | undefined;
  private hasLoaded = false;
  private pending = new Map<string, Stamped>();
  /** The file lacks more than the pending records. */
  private isBehind = false;
  /** The file holds lines that should go, which can wait for room. */
  private isUntidy = false;
  private obstacle: 'newer' | 'unreadable' | 'not-set-aside' | null = null;
  private mergedCopies: string[] = [];

  /** `findCopies` gives the paths of a sync tool's conflicting copies of the file. */
  constructor(
    path: string,
    readonly kind: RecordKind<Item>,
    private readonly keeping: Keeping,
    private readonly findCopies: () => Promise<string[]>,
  ) {
    this.set = new RecordSet(kind);
    this.file = new RecordFile(path, kind.name);
  }

  /** Reads the file, on the first call. */
  ready(): Promise<void> {
    return this.load().all;
  }

  /** Resolves once the newest records are in, however many there are. */
  recent(): Promise<void> {
    return this.load().recent;
  }

  get isLoaded(): boolean {
    return this.hasLoaded;
  }

  /** Whether its file holds records that could not be read. */
  get isOutOfReach(): boolean {
    return this.obstacle === 'newer' || this.obstacle === 'unreadable';
  }

  get isSaved(): boolean {
    return this.pending.size === 0 && !this.isBehind;
  }

  get hasWork(): boolean {
    return !this.isSaved || this.isUntidy || this.mergedCopies.length > 0;
  }

  /** Oldest first. It is the same array until something changes. */
  get all(): readonly Item[] {
    return this.set.all;
  }

  /** Rises with every change to `all`. */
  get revision(): number {
    return this.set.revision;
  }

  get records(): Stamped[] {
    return this.set.records;
  }

  get(id: string): Item | undefined {
    return this.set.get(id);
  }

  get reads(): ReadRecord<Item>[] {
    return this.set.reads;
  }

  /** Whether merging this record in would change anything. */
  lacks(read: ReadRecord<Item>): boolean {
    return this.set.merged(read) !== null;
  }

  /** As it is stored, also if only a later release can read it. */
  find(id: string): ReadRecord<Item> | undefined {
    return this.set.find(id);
  }

  /** Resolves after the first attempt to save, which never throws and is repeated if it fails. */
  async put(...items: Item[]): Promise<void> {
    for (const item of items) this.absorb({ item });
    if (!this.hasLoaded) await this.ready();
    await this.saver.saveChanges();
  }

  /** Merges a record in, and leaves saving it to the next flush. */
  absorb(read: ReadRecord<Item>): void {
    const record = this.take(read);
    if (record) this.pending.set(record.id, record);
  }

  /** Leaves no trace, so an import can bring it back: mark as deleted what must stay gone. */
  drop(id: string): void {
    this.pending.delete(id);
    if (this.set.delete(id)) this.isUntidy = true;
  }

  /** Takes back a record, unless it has been saved again since. */
  withdraw({ id, stamp }: Stamped): void {
    const held = this.find(id);
    if (!held || recordIn(this.kind, held).stamp !== stamp) return;
    this.drop(id);
    this.isBehind = true;
  }

  /** For the saver, which runs one at a time. */
  async save(): Promise<boolean> {
    if (!this.hasLoaded) return false;
    const wasTampered = await this.file.hasChanged();
    if (wasTampered) {
      await this.takeOwnFile(await this.file.read());
      this.isBehind ||= this.set.size > 0 && this.obstacle !== 'newer';
    }
    if (this.obstacle === 'newer') throw new LeftAlone();
    if (this.obstacle === 'not-set-aside') await this.file.setAside();
    this.obstacle = null;

    if (!this.isSaved) await this.write(this.isBehind || this.file.lineCount === null);
    for (const copy of this.mergedCopies.splice(0)) {
      await rename(copy, `${copy}.merged`).catch(nullIfMissing);
    }
    const spareLines = (this.file.lineCount ?? 0) - this.set.size;
    if (this.isUntidy || spareLines > SPARE_LINES + this.set.size) await this.write(true);
    return wasTampered;
  }

  private get saver(): Saver {
    return this.keeping.saver;
  }

  private async write(isWhole: boolean): Promise<void> {
    const written = [...this.pending.values()];
    const wasUntidy = this.isUntidy;
    if (isWhole) this.isUntidy = false;
    try {
      await (isWhole ? this.file.replace(this.records) : this.file.append(written));
    } catch (error) {
      this.isUntidy ||= wasUntidy;
      throw error;
    }
    this.isBehind = false;
    for (const record of written) {
      if (this.pending.get(record.id) === record) this.pending.delete(record.id);
    }
  }

  /** Has the next save write the file afresh, oldest first, as `recent` expects it. */
  rewrite(): void {
    this.isBehind ||= this.pending.size > 0;
  }

  private take(read: ReadRecord<Item>): Stamped | null {
    const record = this.set.add(read);
    if (record) this.keeping.stamper.note(record.stamp);
    return record;
  }

  private load() {
    if (this.loading) return this.loading;
    let onRecent: () => void = () => undefined;
    const recent = new Promise<void>((resolve) => (onRecent = resolve));
    return (this.loading = { recent, all: this.readAll(onRecent).finally(onRecent) });
  }

  private async readAll(onRecent: () => void): Promise<void> {
    const copies = (await this.findCopies()).map((path) => new RecordFile(path, this.kind.name));
    for (const file of [...copies, this.file]) {
      try {
        if (file === this.file) await this.takeTail(onRecent);
        const content = await patiently(() => file.read());
        if (file === this.file) await this.takeOwnFile(content);
        else if (content) await this.takeCopy(file, content);
      } catch {
        if (file === this.file) this.obstacle = 'unreadable';
        this.saver.report({ kind: 'file-unreadable', file: file.name });
      }
    }
    this.hasLoaded = true;
    if (!this.isSaved) await this.saver.flush();
  }

  /** A game that is starting needs only the end of a long file. */
  private async takeTail(onRecent: () => void): Promise<void> {
    const lines = await patiently(() => this.file.tail());
    if (lines.length === 0) return;
    await inSlices(lines, (line) => {
      const read = readRecord(this.kind, parseJson(line));
      if (read) this.take(read);
    });
    onRecent();
    await whenQuiet();
  }

  private async takeCopy(file: RecordFile, content: FileContent): Promise<void> {
    if (isNewer(content)) {
      this.saver.report({ kind: 'file-newer', file: file.name });
      return;
    }
    await this.takeLines(this.currentLines(content));
    this.mergedCopies.push(file.path);
    this.isBehind = true;
  }

  private async takeOwnFile(content: FileContent | null): Promise<void> {
    const file = this.file.name;
    this.obstacle = content && isNewer(content) ? 'newer' : null;
    if (this.obstacle) this.saver.report({ kind: 'file-newer', file });
    if (!content || this.obstacle) return;

    const lines = this.currentLines(content);
    const whole = await this.takeLines(lines);
    this.isBehind ||= content.version !== FORMAT_VERSION;
    if (whole === lines.length && !content.isCut) return;
    const setAsideAs = await this.file.setAside().catch(() => null);
    if (!setAsideAs) this.obstacle = 'not-set-aside';
    this.isBehind = true;
    this.saver.report({ kind: 'file-damaged', file, setAsideAs, recovered: this.set.size });
  }

  private currentLines({ lines, version }: FileContent): string[] {
    if (version === FORMAT_VERSION) return lines;
    return this.keeping.upgrade(this.kind.name, lines, version);
  }

  /** Returns how many were whole. */
  private async takeLines(lines: string[]): Promise<number> {
    let whole = 0;
    const take = (line: string) => {
      const intact = readRecord(this.kind, parseJson(line));
      const read = intact ?? readRecord(this.kind, parseJson(this.kind.salvage?.(line) ?? ''));
      if (intact) whole++;
      if (read) this.take(read);
    };
    await inSlices(lines, take, lines.length > FEW_LINES ? whenQuiet : undefined);
    return whole;
  }
}

const isNewer = ({ version }: FileContent) => (version ?? 0) > FORMAT_VERSION;
