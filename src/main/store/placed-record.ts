import * as v from 'valibot';
import { matching } from '../../core/values/schema-parts';
import { PLAYER_ID } from '../players/player';
import { APP_KINDS, PLAYER_KINDS } from './kinds';
import { readRecord, type ReadRecord, type RecordKind } from './record-kind';
import { kindNamed } from './record-folder';

export const PlacedRecordSchema = v.object({
  /** Null for what belongs to the app. */
  player: v.nullable(matching(PLAYER_ID)),
  kind: matching(/^[a-z]{1,30}$/),
  record: v.unknown(),
});

/** A record on its way in or out, with the collection that it belongs to. */
export type PlacedRecord = v.InferOutput<typeof PlacedRecordSchema>;

export interface CheckedRecord {
  entry: PlacedRecord;
  kind: RecordKind;
  read: ReadRecord;
}

/** Null for a damaged one. */
export function checkRecord(entry: unknown): CheckedRecord | null {
  if (!v.is(PlacedRecordSchema, entry)) return null;
  const kind = kindNamed(entry.kind, entry.player ? PLAYER_KINDS : APP_KINDS);
  const read = readRecord(kind, entry.record);
  return read && { entry, kind, read };
}
