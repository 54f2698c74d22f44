import { existsSync } from 'node:fs';
import { mkdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { nullIfMissing, patiently } from '../files/failures';
import { parseJson } from '../files/json';
import { isFileOf, namesIn } from '../store/folder-names';
import type { CheckedRecord, PlacedRecord } from '../store/placed-record';
import { RecordFile } from '../store/record-file';
import type { Report } from '../store/saver';
import { placedGame, placedPreferences } from './format-1';
import { upgradeRecord } from './list';
import type { MigratingStore, UpgradeContext } from './migration';

const GAMES_FOLDER = 'games';
const RETIRED_FOLDER = 'format-1';
const KINDS = ['history', 'settings', 'window'];

type Check = (placed: PlacedRecord) => CheckedRecord | null;

interface Reading {
  records: CheckedRecord[];
  wholeLines: number;
}

async function findFiles(folder: string, names: readonly string[], report: Report) {
  const saves = names.includes(GAMES_FOLDER)
    ? await namesIn(join(folder, GAMES_FOLDER), report)
    : [];
  return [
    ...names.filter((name) => KINDS.some((kind) => isFileOf(kind, name))),
    ...saves.filter((name) => name.endsWith('.jsonl')).map((name) => join(GAMES_FOLDER, name)),
  ];
}

/** A head, then a line for each move. A move that does not fit costs only itself. */
function readSave([head, ...lines]: readonly unknown[], check: Check): Reading {
  const withMoves = (moves: unknown[]) =>
    check(placedGame({ ...(head as object), moves }, 'unfinished'));
  const moves = lines.reduce<unknown[]>(
    (kept, move) => (withMoves([...kept, move]) ? [...kept, move] : kept),
    [],
  );
  const game = withMoves(moves);
  return game ? { records: [game], wholeLines: 1 + moves.length } : { records: [], wholeLines: 0 };
}

function readLines(file: string, lines: readonly unknown[], check: Check): Reading {
  if (file.startsWith(GAMES_FOLDER)) return readSave(lines, check);
  const recordsIn = (line: unknown) =>
    isFileOf('history', file)
      ? [placedGame(line)]
      : placedPreferences(isFileOf('window', file) ? 'place' : 'settings', line);
  const whole = lines
    .map((line) => recordsIn(line).map(check))
    .filter((records) => records.length > 0 && records.every(Boolean));
  return { records: whole.flat().flatMap((record) => record ?? []), wholeLines: whole.length };
}

/** Null for a file that has to stay where it is. */
async function readOldFile(folder: string, name: string, check: Check, report: Report) {
  const file = new RecordFile(join(folder, name), 'old');
  const content = await patiently(() => file.read()).catch(() => null);
  if (!content || (content.version ?? 0) > 1) {
    report({ kind: content ? 'file-newer' : 'file-unreadable', file: file.name });
    return null;
  }
  const lines = content.lines.map((line) => parseJson(line));
  const { records, wholeLines } = readLines(name, lines, check);
  if (content.isCut || wholeLines < lines.length) {
    const setAsideAs = await file.setAside().catch(() => null);
    report({ kind: 'file-damaged', file: file.name, setAsideAs, recovered: wholeLines });
  }
  return records;
}

/** Moves a file into the folder of its format, where nothing reads it and nothing overwrites it. */
async function retire(folder: string, name: string): Promise<void> {
  const kept = join(folder, RETIRED_FOLDER, name);
  let target = kept;
  for (let number = 2; existsSync(target); number++) target = `${kept}.${number}`;
  await mkdir(dirname(target), { recursive: true });
  await rename(join(folder, name), target).catch(nullIfMissing);
  if (dirname(name) !== '.') await rmdir(join(folder, dirname(name))).catch(() => undefined);
}

/** They hold the first player's games. */
export const eraseRetiredFiles = (folder: string): Promise<void> =>
  patiently(() => rm(join(folder, RETIRED_FOLDER), { recursive: true, force: true }));

/** The old files move away only once the new ones are safe, and merging twice changes nothing. */
export async function absorbFormat1Files(
  store: MigratingStore,
  names: readonly string[],
  context: UpgradeContext,
): Promise<void> {
  const { folder, saver, household } = store;
  const files = await findFiles(folder, names, saver.report);
  if (files.length === 0) return;
  const player = context.firstPlayer();
  // What their id follows from is on disk before anything of theirs is.
  await saver.flush();
  await household.admit(player);
  const check: Check = (placed) => upgradeRecord(placed, 1, context);
  const read = new Map<string, CheckedRecord[]>();
  for (const name of files) {
    const records = await readOldFile(folder, name, check, saver.report);
    if (records) read.set(name, records);
  }
  const cleanups = [...read.keys()].map((name) => () => retire(folder, name));
  await store.absorb([...read.values()].flat(), cleanups);
}
