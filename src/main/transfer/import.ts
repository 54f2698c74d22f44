import { readFile, stat } from 'node:fs/promises';
import { isWorthKeeping } from '../../core/any-game/games';
import { furtherOf, haveParted } from '../../core/any-game/merge';
import type { Game } from '../../core/play/record';
import { MAX_PLAYERS, tidyName } from '../../core/players/names';
import {
  MAX_EXPORT_MB,
  type ImportResult,
  type ImportSummary,
  type TransferFailure,
} from '../../core/storage/transfer';
import { decodeText } from '../files/decode-text';
import { patiently } from '../files/failures';
import { inSlices } from '../files/slices';
import { countWordsWithNews } from '../learning/imported-words';
import { countListNews } from '../lists/imported-lists';
import { checkRecord, type CheckedRecord } from '../store/placed-record';
import { HISTORY, PROFILE, SETTINGS, UNFINISHED } from '../store/kinds';
import type { Preference } from '../store/preferences';
import type { Store } from '../store/store';
import { freeName, matchPlayers } from './match-players';
import { readExport, type Copy } from './read-export';

async function readText(path: string): Promise<string | { failure: TransferFailure }> {
  let bytes: Buffer;
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return { failure: { reason: 'unreadable' } };
    if (stats.size > MAX_EXPORT_MB * 1_000_000) return { failure: { reason: 'too-large' } };
    bytes = await patiently(() => readFile(path));
  } catch {
    return { failure: { reason: 'unreadable' } };
  }
  return (await decodeText(bytes)) ?? { failure: { reason: 'not-an-export' } };
}

const gameIn = ({ kind, read }: CheckedRecord) =>
  (kind === HISTORY || kind === UNFINISHED) && 'item' in read ? (read.item as Game) : null;

const settingIn = ({ kind, read }: CheckedRecord) =>
  kind === SETTINGS && 'item' in read ? (read.item as Preference) : null;

/** The copy's records under this computer's players, and a name for each player who has none. */
function rehouse(copy: Copy, matches: Map<string, string>, store: Store): CheckedRecord[] {
  const names = [...matches].flatMap(([theirs, player]) => {
    const name = tidyName(copy.players[theirs] ?? '');
    const isNamed = store.household.get(player)?.profile.chosen.name !== undefined;
    if (copy.scope === 'player' || isNamed || !name) return [];
    const value = store.household.get(player) ? name : freeName(name, store.household);
    const record = { id: 'name', stamp: store.saver.stamp(), value };
    return checkRecord({ player, kind: PROFILE.name, record }) ?? [];
  });
  const entries = copy.entries.flatMap((checked) => {
    const game = gameIn(checked);
    if (game && !isWorthKeeping(game)) return [];
    const player = matches.get(checked.entry.player ?? '') ?? null;
    return [{ ...checked, entry: { ...checked.entry, player } }];
  });
  return [...names, ...entries];
}

/** Counts, before the merge, what it will do. */
async function compare(entries: readonly CheckedRecord[], { household }: Store) {
  const counts = { added: 0, known: 0, setAside: 0, settings: { applied: 0, kept: 0 } };
  await inSlices(entries, (checked) => {
    const player = household.get(checked.entry.player ?? '');
    const [game, setting] = [gameIn(checked), settingIn(checked)];
    if (game) {
      const held = player?.games.get(game.record.id);
      const isFurther = (other: Game) =>
        furtherOf(other, game) === game && game.record.moves.length > other.record.moves.length;
      if (held && haveParted(held, game)) counts.setAside++;
      else counts[!held || isFurther(held) ? 'added' : 'known']++;
    } else if (setting) {
      const held = player?.folder.collection(SETTINGS).get(setting.id);
      if (JSON.stringify(held?.value) === JSON.stringify(setting.value)) return;
      counts.settings[held && SETTINGS.merge(held, setting) === held ? 'kept' : 'applied']++;
    }
  });
  return counts;
}

async function merge(copy: Copy, store: Store): Promise<ImportResult> {
  const { household } = store;
  const matches = await matchPlayers(copy, household);
  const ids = [...new Set(matches.values())];
  const newPlayers = ids.filter((id) => !household.get(id)).length;
  if (household.players.length + newPlayers > MAX_PLAYERS) {
    return { failure: { reason: 'too-many-players' } };
  }
  const present = () => ids.flatMap((id) => household.get(id) ?? []);
  for (const player of present()) await Promise.all([player.open(), player.games.ready()]);
  const setAside = () => present().reduce((sum, { games }) => sum + games.setAside, 0);

  const entries = rehouse(copy, matches, store);
  const counts = await compare(entries, store);
  const words = await countWordsWithNews(entries, household);
  const lists = await countListNews(entries, store);
  const setAsideBefore = setAside();
  // Whoever imports stays the player, though others may arrive.
  await household.choose(household.current.id);
  const saved = await store.absorbWhole(entries);
  if (newPlayers > 0) await household.keepEveryone();
  const doubled = Math.max(0, setAside() - setAsideBefore);
  const summary: ImportSummary = { ...counts, words, lists, newPlayers, saved };
  return {
    ...summary,
    added: Math.max(0, counts.added - doubled),
    setAside: counts.setAside + doubled,
  };
}

/** Merges a copy into the store. No game may be open meanwhile. */
export async function importFrom(
  path: string,
  store: Store,
  onProgress?: (share: number) => void,
): Promise<ImportResult> {
  const text = await readText(path);
  const copy = typeof text === 'string' ? await readExport(text, onProgress) : text;
  return 'failure' in copy ? copy : merge(copy, store);
}
