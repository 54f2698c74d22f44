import { writeFile } from 'atomically';
import { readFile, stat } from 'node:fs/promises';
import { slotOf, statusOf, type Game } from '../../core/play/games';
import { MAX_IMPORT_MB, type ExportResult, type ImportResult } from '../../core/storage/transfer';
import { EXPORT_FORMAT, parseExport } from './read-export';
import { FORMAT_VERSION } from '../store/record-file';
import type { Store } from '../store/store';

export async function exportTo(path: string, store: Store): Promise<ExportResult> {
  await store.ready();
  const games = [...store.history.games, ...store.saves.unfinished];
  // A game a line: short enough for Notepad, and a third the size of indented JSON.
  const text = [
    `{"format":"${EXPORT_FORMAT}","version":${FORMAT_VERSION},`,
    `"settings":${JSON.stringify(store.preferences.chosen)},`,
    '"games":[',
    games.map(({ record }) => JSON.stringify(record)).join(',\n'),
    ']}\n',
  ].join('\n');
  try {
    await writeFile(path, text, { timeout: 1000 });
    return { games: games.length };
  } catch {
    return { failure: { reason: 'cannot-write' } };
  }
}

/** The unfinished games that go further than anything here. */
function furtherAlong(games: Game[], { history, saves }: Store): Game[] {
  const finishedSlots = new Set(history.games.map(({ record }) => slotOf(record)));
  return games.filter(({ record }) => {
    const isSpentDaily = 'day' in record.setup && finishedSlots.has(slotOf(record));
    const movesHere = saves.get(record.id)?.record.moves.length ?? -1;
    return !isSpentDaily && !history.get(record.id) && record.moves.length > movesHere;
  });
}

export async function importFrom(path: string, store: Store): Promise<ImportResult> {
  let bytes: Buffer;
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return { failure: { reason: 'unreadable' } };
    if (stats.size > MAX_IMPORT_MB * 1_000_000) return { failure: { reason: 'too-large' } };
    bytes = await readFile(path);
  } catch {
    return { failure: { reason: 'unreadable' } };
  }
  const parsed = parseExport(bytes);
  if ('failure' in parsed) return parsed;

  await store.ready();
  const before = store.history.games.length;
  let saved = store.history.merge(parsed.games.filter((game) => statusOf(game).over));
  const unfinished = furtherAlong(
    parsed.games.filter((game) => !statusOf(game).over),
    store,
  );
  for (const game of unfinished) saved = store.saves.save(game) && saved;
  store.saves.archiveFinished();
  // What the player has chosen on this computer wins.
  store.preferences.change({ ...parsed.settings, ...store.preferences.chosen });

  const added = store.history.games.length - before + unfinished.length;
  return { added, known: parsed.games.length - added, saved };
}
