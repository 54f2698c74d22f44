import { checkEntry, type CheckedEntry, type Entry } from '../store/entry';
import { fromFormat1 } from './format-1';
import type { Migration } from './migration';

/** Oldest first, one for each format before the current one. */
export const MIGRATIONS: readonly Migration[] = [fromFormat1];

/** Takes a record of an earlier format through every migration since. Null for a damaged one. */
export const upgradeEntry = (entry: Entry, version: number): CheckedEntry | null =>
  checkEntry(
    MIGRATIONS.filter(({ from }) => from >= version).reduce(
      (upgraded, migration) => migration.upgrade(upgraded),
      entry,
    ),
  );
