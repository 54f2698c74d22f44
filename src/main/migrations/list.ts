import { checkRecord, type CheckedRecord, type PlacedRecord } from '../store/placed-record';
import { fromFormat1 } from './format-1';
import { fromFormat2 } from './format-2';
import type { Migration, UpgradeContext } from './migration';

/** Oldest first, one for each format before the current one. */
export const MIGRATIONS: readonly Migration[] = [fromFormat1, fromFormat2];

/** Takes a record of an earlier format through every migration since. */
export const upgraded = (
  placed: PlacedRecord,
  version: number,
  context: UpgradeContext,
): PlacedRecord =>
  MIGRATIONS.filter(({ from }) => from >= version).reduce(
    (record, migration) => migration.upgrade(record, context),
    placed,
  );

/** Null for a damaged one. */
export const upgradeRecord = (...details: Parameters<typeof upgraded>): CheckedRecord | null =>
  checkRecord(upgraded(...details));
