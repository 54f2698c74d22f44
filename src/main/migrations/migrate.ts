import { existsSync } from 'node:fs';
import { mkdir, rename, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { nullIfMissing, patiently } from '../files/failures';
import { parseJson } from '../files/json';
import type { CheckedRecord, PlacedRecord } from '../store/placed-record';
import { RecordFile } from '../store/record-file';
import type { Report } from '../store/saver';
import type { Store } from '../store/store';
import { MIGRATIONS, upgradeRecord } from './list';
import type { Migration } from './migration';

/** Null for a file that has to stay where it is. */
async function readOldFile(
  folder: string,
  name: string,
  migration: Migration,
  report: Report,
): Promise<CheckedRecord[] | null> {
  const file = new RecordFile(join(folder, name), 'old');
  const content = await patiently(() => file.read()).catch(() => null);
  if (!content || (content.version ?? 0) > migration.from) {
    report({ kind: content ? 'file-newer' : 'file-unreadable', file: file.name });
    return null;
  }
  const checked = new Map<PlacedRecord, CheckedRecord | null>();
  const isValid = (entry: PlacedRecord) =>
    checked.set(entry, upgradeRecord(entry, migration.from)).get(entry) !== null;
  const { entries, wholeLines } = migration.readFile(
    name,
    content.lines.map((line) => parseJson(line)),
    isValid,
  );
  if (content.isCut || wholeLines < content.lines.length) {
    const setAsideAs = await file.setAside().catch(() => null);
    report({ kind: 'file-damaged', file: file.name, setAsideAs, recovered: wholeLines });
  }
  return entries.flatMap(
    (entry) => checked.get(entry) ?? upgradeRecord(entry, migration.from) ?? [],
  );
}

/** Moves a file into the folder of its format, where nothing reads it and nothing overwrites it. */
async function retire(folder: string, name: string, version: number): Promise<void> {
  const kept = join(folder, `format-${version}`, name);
  let target = kept;
  for (let number = 2; existsSync(target); number++) target = `${kept}.${number}`;
  await mkdir(dirname(target), { recursive: true });
  await rename(join(folder, name), target).catch(nullIfMissing);
  if (dirname(name) !== '.') await rmdir(join(folder, dirname(name))).catch(() => undefined);
}

/**
 * Merges in whatever an earlier format left in the data folder, whose `names` are given. The old
 * files move away only once the new ones are safe, and merging twice changes nothing, so a kill at
 * any step just leaves work for the next start.
 */
export async function migrateFolder(store: Store, names: readonly string[]): Promise<void> {
  const { folder, saver } = store;
  for (const migration of MIGRATIONS) {
    const read = new Map<string, CheckedRecord[]>();
    for (const name of await migration.findFiles(folder, names, saver.report)) {
      const entries = await readOldFile(folder, name, migration, saver.report);
      if (entries) read.set(name, entries);
    }
    const cleanups = [...read.keys()].map((name) => () => retire(folder, name, migration.from));
    if (read.size > 0) await store.absorb([...read.values()].flat(), cleanups);
  }
}
