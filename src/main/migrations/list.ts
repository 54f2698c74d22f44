import { checkRecord, type CheckedRecord, type PlacedRecord } from '../store/placed-record';
import { fromFormat1 } from './format-1';
import type { Migration } from './migration';

/** Oldest first, one for each format before the current one. */
export const MIGRATIONS: readonly Migration[] = [fromFormat1];

/** Takes a record of an earlier format through every migration since. Null for a damaged one. */
export const upgradeRecord = (entry: PlacedRecord, version: number): CheckedRecord | null =>
  checkRecord(
    MIGRATIONS.filter(({ from }) => from >= version).reduce(
      (upgraded, migration) => migration.upgrade(upgraded),
      entry,
    ),
  );
