import { greaterOf } from '../values/order';
import { isOver, isPlayedOnce, slotOf, wordsShownBy } from './games';
import type { Game } from '../play/record';

function progressOf(game: Game) {
  const { moves, elapsedMs, stamp } = game.record;
  const found = isOver(game) ? wordsShownBy(game).filter(({ result }) => result !== 'missed') : [];
  const isPlayedOut = moves.at(-1)?.type !== 'giveUp';
  return [+isOver(game), found.length, +isPlayedOut, moves.length, elapsedMs, stamp];
}

/**
 * Of two copies of a game, the one that went further: finished, then won, then not given up, then
 * longer. It is a total order, so merging gives the same in any order and when repeated.
 */
export const furtherOf = (one: Game, other: Game): Game =>
  greaterOf(one, other, progressOf, ({ record }) => record);

/** Whether each copy has a move that the other lacks, so that one of them has to be set aside. */
export function haveParted({ record: one }: Game, { record: other }: Game): boolean {
  const shared = Math.min(one.moves.length, other.moves.length);
  return (
    JSON.stringify(one.moves.slice(0, shared)) !== JSON.stringify(other.moves.slice(0, shared))
  );
}

/**
 * Leaves one game to each occasion that two computers both played: the first to finish or, with
 * none finished, the one that went furthest. `games` are oldest first.
 */
export function standingGames(games: readonly Game[]): Game[] {
  const standing = new Map<string, Game>();
  for (const game of games.filter(isPlayedOnce)) {
    const rival = standing.get(slotOf(game)) ?? game;
    standing.set(slotOf(game), isOver(rival) ? rival : furtherOf(rival, game));
  }
  return games.filter((game) => !isPlayedOnce(game) || standing.get(slotOf(game)) === game);
}
