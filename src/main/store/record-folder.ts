import { join } from 'node:path';
import { Collection, type Keeping } from './collection';
import { isFileOf, namesIn } from './folder-names';
import { laterOf, type RecordKind, type Stamped } from './record-kind';
import type { Saver } from './saver';
import type { Stamper } from './stamper';

const unknownKind = (name: string): RecordKind<Stamped> => ({
  name,
  read: () => 'unknown',
  recordOf: (record) => record,
  merge: laterOf,
});

export const kindNamed = (name: string, kinds: readonly RecordKind[]): RecordKind =>
  kinds.find((kind) => kind.name === name) ?? unknownKind(name);

/** A folder of collections, a file each. None is read until it is asked for. */
export class RecordFolder {
  private readonly collections = new Map<string, Collection>();
  private isUnreadable = false;
  private listing: Promise<string[]> | undefined;

  constructor(
    readonly path: string,
    private readonly kinds: readonly RecordKind[],
    private readonly keeping: Keeping,
  ) {}

  get saver(): Saver {
    return this.keeping.saver;
  }

  get stamper(): Stamper {
    return this.keeping.stamper;
  }

  collection<Item extends object>(kind: RecordKind<Item>): Collection<Item> {
    const existing = this.collections.get(kind.name);
    if (existing) return existing as Collection<Item>;
    const own = `${kind.name}.jsonl`;
    const findCopies = async () =>
      (await this.names())
        .filter((name) => name !== own && isFileOf(kind.name, name))
        .map((name) => join(this.path, name));
    const collection = new Collection(join(this.path, own), kind, this.keeping, findCopies);
    this.collections.set(kind.name, collection);
    this.saver.watch(collection);
    return collection;
  }

  /** The collection of a kind, read. */
  async open<Item extends object>(kind: RecordKind<Item>): Promise<Collection<Item>> {
    const collection = this.collection(kind);
    await collection.ready();
    return collection;
  }

  /** Every collection, read, with those of kinds that only a later release knows. */
  async openAll(): Promise<Collection[]> {
    const onDisk = (await this.names()).flatMap((name) => /^[a-z]+(?=\.jsonl$)/.exec(name) ?? []);
    const known = this.kinds.map(({ name }) => name);
    const names = new Set([...known, ...this.collections.keys(), ...onDisk]);
    return Promise.all([...names].map((name) => this.open(kindNamed(name, this.kinds))));
  }

  /** Whether it was read and held no file at all, as when a kill came before its first. */
  async wasEmpty(): Promise<boolean> {
    return (await this.names()).length === 0 && !this.isUnreadable;
  }

  /** Stops saving, for a folder that is about to be deleted. */
  close(): void {
    for (const collection of this.collections.values()) this.saver.forget(collection);
  }

  private names(): Promise<string[]> {
    return (this.listing ??= namesIn(this.path, (notice) => {
      this.isUnreadable = true;
      this.saver.report(notice);
    }));
  }
}
