import { descriptionOf, isOver, isWorthKeeping } from '../../core/any-game/games';
import { mergeGames } from '../../core/any-game/merge';
import type { Game } from '../../core/play/record';
import { answersTo } from '../../core/players/seats';
import { OWN_FLAGS } from '../../core/players/settings';
import type { Amounts } from '../../core/storage/transfer';
import { turnOf } from '../lists/results';
import type { Player } from '../players/player';
import {
  ANSWERS,
  HISTORY,
  LIST_ROUNDS,
  MARKS,
  PROFILE,
  SETTINGS,
  UNFINISHED,
} from '../store/kinds';
import { itemsOf, placeRead, type CheckedRecord } from '../store/placed-record';
import type { RecordFolder } from '../store/record-folder';
import type { RecordKind } from '../store/record-kind';
import type { Store } from '../store/store';

const GAME_KINDS: readonly RecordKind<Game>[] = [HISTORY, UNFINISHED];

export const isGame = ({ kind, read }: CheckedRecord): boolean =>
  GAME_KINDS.some((each) => each === kind) && 'item' in read;

/** All that a folder holds and that may leave this computer. */
export async function recordsIn(
  folder: RecordFolder,
  player: string | null,
): Promise<CheckedRecord[]> {
  return (await folder.openAll())
    .filter(({ kind }) => !kind.isLocal)
    .flatMap(({ kind, reads }) => reads.map((read) => placeRead(player, kind, read)));
}

/** The versions of a record that a player, or the app, has stored: a game may be in either of two files. */
export function versionsOf(
  record: CheckedRecord,
  { household, shared }: Store,
  player = record.placed.player,
): CheckedRecord[] {
  const folder = player ? household.get(player)?.folder : shared;
  return (isGame(record) ? GAME_KINDS : [record.kind]).flatMap((kind) => {
    const read = folder?.collection<object>(kind).find(record.placed.record.id);
    return read ? [placeRead(player, kind, read)] : [];
  });
}

/** Each game once, though it be in both files. An untouched board is none: it is dropped unasked. */
export function gamesIn(records: readonly CheckedRecord[]): Game[] {
  const games = new Map<string, Game>();
  for (const game of GAME_KINDS.flatMap((kind) => itemsOf(kind, records))) {
    const held = games.get(game.record.id);
    games.set(game.record.id, held ? mergeGames(held, game) : game);
  }
  return [...games.values()].filter(isWorthKeeping);
}

function sortOf({ kind, placed, read }: CheckedRecord): keyof Amounts {
  if ('unknown' in read) return 'other';
  if (kind === MARKS) return 'replaces' in placed.record ? 'notes' : 'marks';
  if (kind === ANSWERS) return 'answers';
  if (kind === LIST_ROUNDS) return 'rounds';
  return kind === SETTINGS ? 'settings' : 'other';
}

/** Each rewriting of a note is a record, but a player sees one note on a word. */
function countNotes(records: readonly CheckedRecord[]): number {
  const notes = records.filter((record) => sortOf(record) === 'notes');
  const keyOf = (note: CheckedRecord) => `${note.placed.player}/${itemsOf(MARKS, [note])[0]?.word}`;
  return new Set(notes.map(keyOf)).size;
}

const isCounted = ({ kind, placed }: CheckedRecord) =>
  kind !== PROFILE && !(kind === SETTINGS && OWN_FLAGS.includes(placed.record.id));

/** What someone has done. A name is not counted. */
export function amountsOf(records: readonly CheckedRecord[]): Amounts {
  const games = gamesIn(records).length;
  const amounts: Amounts = games > 0 ? { games } : {};
  for (const record of records) {
    if (!isCounted(record) || isGame(record)) continue;
    amounts[sortOf(record)] = (amounts[sortOf(record)] ?? 0) + 1;
  }
  if (amounts.notes) amounts.notes = countNotes(records);
  return amounts;
}

export const isNothing = (amounts: Amounts): boolean => Object.keys(amounts).length === 0;

/** A game for two is stored with one of them, and holds the other only by their id. */
async function hasSatWith(host: Player, { summary }: Player): Promise<boolean> {
  await host.folder.openAll();
  return host.games.all
    .flatMap(({ record: { setup } }) => descriptionOf(setup).seats?.(setup) ?? [])
    .some((seat) => answersTo(summary, seat.player));
}

/** Whether a player has done nothing at all, here or in another's game, as far as can be told. */
export async function isIdle(player: Player, { household }: Store): Promise<boolean> {
  const { id, folder } = player;
  const collections = await folder.openAll();
  if (collections.some(({ isOutOfReach }) => isOutOfReach)) return false;
  if (!isNothing(amountsOf(await recordsIn(folder, id)))) return false;
  for (const host of household.players) {
    if (host !== player && (await hasSatWith(host, player))) return false;
  }
  return true;
}

/** Whether it is an open game of a list that is not there, which the menu would offer in vain. */
export function lacksItsList(game: Game, hasList: (id: string) => boolean): boolean {
  const turn = isOver(game) ? undefined : turnOf(game);
  return turn !== undefined && !hasList(turn.list);
}
