import { isWorthKeeping } from '../../core/any-game/games';
import { MAX_EXPORT_MB, type ExportResult } from '../../core/storage/transfer';
import { patiently, writeFailureOf } from '../files/failures';
import { replaceFile } from '../files/replace-file';
import { jsonLines } from '../files/slices';
import type { Player } from '../players/player';
import type { PlacedRecord } from '../store/placed-record';
import { FORMAT_VERSION } from '../store/record-file';
import type { RecordFolder } from '../store/record-folder';
import type { Store } from '../store/store';
import { EXPORT_FORMAT, type Outline } from './read-export';

class TooMuch extends Error {}

async function entriesOn(folder: RecordFolder, player: string | null): Promise<PlacedRecord[]> {
  return (await folder.openAll())
    .filter(({ kind }) => !kind.isLocal)
    .flatMap(({ kind, records }) => records.map((record) => ({ player, kind: kind.name, record })));
}

/** An untouched board stays behind: once it is discarded here, a copy would bring it back. */
async function entriesOf({ id, folder, games }: Player): Promise<PlacedRecord[]> {
  await games.ready();
  const untouched = games.unfinished.filter((game) => !isWorthKeeping(game));
  return (await entriesOn(folder, id)).filter(
    (entry) => !untouched.some(({ record }) => record === entry.record),
  );
}

/** A record a line: short enough for Notepad, and a third the size of indented JSON. */
function* exportText(outline: Omit<Outline, 'records'>, entries: readonly PlacedRecord[]) {
  // Room for the outline and the brackets.
  let bytes = 10_000;
  yield `${JSON.stringify({ format: EXPORT_FORMAT, version: FORMAT_VERSION, ...outline }).slice(0, -1)},\n"records":[\n`;
  for (const lines of jsonLines(entries, ',')) {
    bytes += Buffer.byteLength(lines);
    if (bytes > MAX_EXPORT_MB * 1_000_000) throw new TooMuch();
    yield lines;
  }
  yield ']}\n';
}

/** Writes one player's records, or everyone's, with what the players share. */
export async function exportTo(
  path: string,
  { household, shared }: Store,
  whose: Player | 'all',
): Promise<ExportResult> {
  const players = whose === 'all' ? household.players : [whose];
  const entries = (await Promise.all([entriesOn(shared, null), ...players.map(entriesOf)])).flat();
  const outline = {
    scope: whose === 'all' ? 'all' : 'player',
    players: Object.fromEntries(players.map((player) => [player.id, household.nameOf(player)])),
  } as const;
  try {
    await patiently(() => replaceFile(path, exportText(outline, entries)));
  } catch (error) {
    if (error instanceof TooMuch) return { failure: { reason: 'too-much-to-export' } };
    return { failure: { reason: 'cannot-write', cause: writeFailureOf(error) } };
  }
  const games = players.flatMap(({ games }) => [...games.finished, ...games.unfinished]);
  const folders = [shared, ...players.map(({ folder }) => folder)];
  const unread = (await Promise.all(folders.map((folder) => folder.openAll())))
    .flat()
    .find(({ kind, isOutOfReach }) => isOutOfReach && !kind.isLocal);
  return {
    games: games.filter(isWorthKeeping).length,
    ...(unread && { lacks: `${unread.kind.name}.jsonl` }),
  };
}
