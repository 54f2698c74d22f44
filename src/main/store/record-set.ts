import { laterOf, recordIn, type ReadRecord, type RecordKind, type Stamped } from './record-kind';

const byStamp = (one: Stamped, other: Stamped) =>
  one.stamp - other.stamp || (one.id < other.id ? -1 : 1);

/** Records by id, in memory. Adding the same ones in any order, or twice, gives the same set. */
export class RecordSet<Item extends object> {
  private readonly items = new Map<string, Item>();
  private readonly unknown = new Map<string, Stamped>();
  private ordered: Item[] | null = null;
  /** Rises with every change to `all`, and costs nothing to ask. */
  revision = 0;

  constructor(private readonly kind: RecordKind<Item>) {}

  get size(): number {
    return this.items.size + this.unknown.size;
  }

  /** Oldest first. It is the same array until something changes. */
  get all(): readonly Item[] {
    return (this.ordered ??= [...this.items.values()].sort((one, other) =>
      byStamp(this.kind.recordOf(one), this.kind.recordOf(other)),
    ));
  }

  /** As they are stored, with those of unknown kinds. */
  get records(): Stamped[] {
    const known = this.all.map((item) => this.kind.recordOf(item));
    return [...known, ...this.unknown.values()].sort(byStamp);
  }

  get(id: string): Item | undefined {
    return this.items.get(id);
  }

  find(id: string): ReadRecord<Item> | undefined {
    const [item, unknown] = [this.items.get(id), this.unknown.get(id)];
    return item ? { item } : unknown && { unknown };
  }

  /** With those of unknown kinds. */
  get reads(): ReadRecord<Item>[] {
    const unknown = [...this.unknown.values()].map((record) => ({ unknown: record }));
    return [...this.all.map((item) => ({ item })), ...unknown];
  }

  /** What adding a record would leave in its place; null if what is here has it all. */
  merged(read: ReadRecord<Item>): ReadRecord<Item> | null {
    if ('unknown' in read) {
      const held = this.unknown.get(read.unknown.id);
      return held && laterOf(held, read.unknown) === held ? null : read;
    }
    const held = this.items.get(this.kind.recordOf(read.item).id);
    const item = held ? this.kind.merge(held, read.item) : read.item;
    return item === held ? null : { item };
  }

  /** Returns the record when it is news, and null when what was here stands. */
  add(read: ReadRecord<Item>): Stamped | null {
    const merged = this.merged(read);
    if (!merged) return null;
    const record = recordIn(this.kind, merged);
    if ('unknown' in merged) {
      this.unknown.set(record.id, record);
    } else {
      this.items.set(record.id, merged.item);
      this.noteChange();
    }
    return record;
  }

  delete(id: string): boolean {
    const wasHeld = this.items.delete(id);
    if (wasHeld) this.noteChange();
    return wasHeld || this.unknown.delete(id);
  }

  private noteChange(): void {
    this.ordered = null;
    this.revision++;
  }
}
