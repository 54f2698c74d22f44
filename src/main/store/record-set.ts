import { laterOf, type ReadRecord, type RecordKind, type Stamped } from './record-kind';

const byStamp = (one: Stamped, other: Stamped) =>
  one.stamp - other.stamp || (one.id < other.id ? -1 : 1);

/** Records by id, in memory. Adding the same ones in any order, or twice, gives the same set. */
export class RecordSet<Item extends object> {
  private readonly items = new Map<string, Item>();
  private readonly unknown = new Map<string, Stamped>();
  private ordered: Item[] | null = null;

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

  /** Returns the record when it is news, and null when what was here stands. */
  add(read: ReadRecord<Item>): Stamped | null {
    if ('unknown' in read) {
      const held = this.unknown.get(read.unknown.id);
      if (held && laterOf(held, read.unknown) === held) return null;
      this.unknown.set(read.unknown.id, read.unknown);
      return read.unknown;
    }
    const record = this.kind.recordOf(read.item);
    const held = this.items.get(record.id);
    if (held && this.kind.merge(held, read.item) === held) return null;
    this.items.set(record.id, read.item);
    this.ordered = null;
    return record;
  }

  delete(id: string): boolean {
    const wasHeld = this.items.delete(id);
    if (wasHeld) this.ordered = null;
    return wasHeld;
  }
}
