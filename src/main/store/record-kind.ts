import * as v from 'valibot';
import { greaterOf } from '../../core/values/order';
import { CountSchema, namesAnotherKind, textUpTo } from '../../core/values/schema-parts';

export const StampedSchema = v.object({ id: textUpTo(200), stamp: CountSchema });

/** What every stored record has. */
export type Stamped = v.InferOutput<typeof StampedSchema>;

/** All that the store needs to keep, merge, export and import one kind of record. */
export interface RecordKind<Item extends object = object> {
  /** Lower-case letters: it names the file. */
  name: string;
  /** `unknown` is a later release's record, which is kept as it is. */
  read(record: Stamped): Item | 'unknown' | 'damaged';
  recordOf(item: Item): Stamped;
  /** One item for two with the same id, the same in either order: `one` itself, if it has all. */
  merge(one: Item, other: Item): Item;
  /** What can be saved of a line that was cut short. */
  salvage?(line: string): string;
  /** Belongs to this computer: it is not exported, and leaving does not wait for it. */
  isLocal?: boolean;
}

export const laterOf = <Item extends Stamped>(one: Item, other: Item): Item =>
  greaterOf(one, other, ({ stamp }) => [stamp]);

/** Records that are used as they are stored, and of which the latest version stands. */
export const plainKind = <Item extends Stamped>(
  name: string,
  schema: v.GenericSchema<Item>,
): RecordKind<Item> => ({
  name,
  read(record) {
    if (v.is(schema, record)) return record;
    return v.safeParse(schema, record).issues?.some(namesAnotherKind) ? 'unknown' : 'damaged';
  },
  recordOf: (item) => item,
  merge: laterOf,
});

/** Null for a damaged one. */
export function readRecord<Item extends object>(
  kind: RecordKind<Item>,
  data: unknown,
): ReadRecord<Item> | null {
  if (!v.is(StampedSchema, data)) return null;
  const item = kind.read(data);
  if (item === 'damaged') return null;
  return item === 'unknown' ? { unknown: data } : { item };
}

export const recordIn = <Item extends object>(
  kind: RecordKind<Item>,
  read: ReadRecord<Item>,
): Stamped => ('unknown' in read ? read.unknown : kind.recordOf(read.item));

export type ReadRecord<Item extends object = object> = { unknown: Stamped } | { item: Item };
