import { isKept } from '../../core/lists/word-list';
import { isOver } from '../../core/any-game/games';
import { MAX_EXPORT_MB, type ExportResult } from '../../core/storage/transfer';
import { patiently, writeFailureOf } from '../files/failures';
import { replaceFile } from '../files/replace-file';
import { jsonLines } from '../files/slices';
import type { Player } from '../players/player';
import { HISTORY, LISTS, UNFINISHED } from '../store/kinds';
import { itemsOf, placeItem, type CheckedRecord } from '../store/placed-record';
import { FORMAT_VERSION } from '../store/record-file';
import type { RecordFolder } from '../store/record-folder';
import type { Store } from '../store/store';
import { amountsOf, gamesIn, isGame, recordsIn } from './belongings';
import { EXPORT_FORMAT } from './read-export';

class TooMuch extends Error {}

async function recordsOf({ id, folder }: Player): Promise<CheckedRecord[]> {
  const records = await recordsIn(folder, id);
  return [
    ...records.filter((record) => !isGame(record)),
    ...gamesIn(records).map((game) => placeItem(id, isOver(game) ? HISTORY : UNFINISHED, game)),
  ];
}

/** What was deleted here stays behind, since an import deletes nothing. */
async function sharedRecords(shared: RecordFolder): Promise<CheckedRecord[]> {
  const records = await recordsIn(shared, null);
  const lists = itemsOf(LISTS, records).filter(isKept);
  return [
    ...lists.map((list) => placeItem(null, LISTS, { ...list, saves: [], removed: [] })),
    ...records.filter(({ kind, read }) => kind !== LISTS || 'unknown' in read),
  ];
}

/** A record a line: short enough for Notepad, and a third the size of indented JSON. */
function* exportText(players: Record<string, string>, records: readonly CheckedRecord[]) {
  const outline = { format: EXPORT_FORMAT, version: FORMAT_VERSION, players };
  const placed = records.map((record) => record.placed);
  // Room for the outline and the brackets.
  let bytes = 10_000;
  yield `${JSON.stringify(outline).slice(0, -1)},\n"records":[\n`;
  for (const lines of jsonLines(placed, ',')) {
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
  const common = await sharedRecords(shared);
  const own = (await Promise.all(players.map(recordsOf))).flat();
  const names = Object.fromEntries(players.map((player) => [player.id, household.nameOf(player)]));
  try {
    await patiently(() => replaceFile(path, exportText(names, [...common, ...own])));
  } catch (error) {
    if (error instanceof TooMuch) return { failure: { reason: 'too-much-to-export' } };
    return { failure: { reason: 'cannot-write', cause: writeFailureOf(error) } };
  }
  const folders = [shared, ...players.map(({ folder }) => folder)];
  const unread = (await Promise.all(folders.map((folder) => folder.openAll())))
    .flat()
    .find(({ kind, isOutOfReach }) => isOutOfReach && !kind.isLocal);
  return {
    has: amountsOf(own),
    lists: itemsOf(LISTS, common).length,
    ...(unread && { lacks: `${unread.kind.name}.jsonl` }),
  };
}

/** It says whose the copy is. Only letters and digits of a name become part of a path. */
export function exportFileName(name: string | null, day: string): string {
  const whose = name?.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? (name === null ? 'todos' : 'jugador');
  return `adivina-la-palabra-${whose}-${day}.json`;
}
