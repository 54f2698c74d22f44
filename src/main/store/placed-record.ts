import * as v from 'valibot';
import { matching } from '../../core/values/schema-parts';
import { PLAYER_ID } from './ids';
import { APP_KINDS, PLAYER_KINDS } from './kinds';
import { kindNamed } from './record-folder';
import {
  readRecord,
  recordIn,
  type ReadRecord,
  type RecordKind,
  type Stamped,
} from './record-kind';

export const PlacedRecordSchema = v.object({
  /** Null for what belongs to the app. */
  player: v.nullable(matching(/^\w{1,12}$/)),
  kind: matching(/^[a-z]{1,30}$/),
  record: v.unknown(),
});

/** A record on its way in or out, with the collection that it belongs to. */
export type PlacedRecord = v.InferOutput<typeof PlacedRecordSchema>;

export interface CheckedRecord {
  placed: PlacedRecord & { record: Stamped };
  kind: RecordKind;
  read: ReadRecord;
}

/** Null for a damaged one. */
export function checkRecord({ player, kind: name, record }: PlacedRecord): CheckedRecord | null {
  if (player !== null && !PLAYER_ID.test(player)) return null;
  const kind = kindNamed(name, player ? PLAYER_KINDS : APP_KINDS);
  const read = readRecord(kind, record);
  return read && placeRead(player, kind, read);
}

/** For a record that is known to be sound. */
export const placeRead = (
  player: string | null,
  kind: RecordKind,
  read: ReadRecord,
): CheckedRecord => ({
  placed: { player, kind: kind.name, record: recordIn(kind, read) },
  kind,
  read,
});

export const placeItem = <Item extends object>(
  player: string | null,
  kind: RecordKind<Item>,
  item: Item,
): CheckedRecord => placeRead(player, kind, { item });

/** The items of one kind, among records of any. */
export const itemsOf = <Item extends object>(
  kind: RecordKind<Item>,
  records: readonly CheckedRecord[],
): Item[] =>
  records.flatMap(({ kind: own, read }) =>
    own === kind && 'item' in read ? [read.item as Item] : [],
  );
