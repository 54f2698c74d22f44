import { canonicalText, greaterOf } from '../values/order';
import { isOver, isPlayedOnce, replay, slotOf, wordsShownBy } from './games';
import type { Game, GameRecord } from '../play/record';

/** Finished, then won, then not given up, then longer. */
function progressOf(game: Game): number[] {
  const { moves } = game.record;
  const found = isOver(game) ? wordsShownBy(game).filter(({ result }) => result !== 'missed') : [];
  return [+isOver(game), found.length, +(moves.at(-1)?.type !== 'giveUp'), moves.length];
}

const furtherOf = (one: Game, other: Game): Game =>
  greaterOf(
    one,
    other,
    (game) => [...progressOf(game), game.record.elapsedMs, game.record.stamp],
    ({ record }) => record,
  );

/** Each way in which a game has been played, as text that starts as any shorter part of it does. */
const linesOf = ({ record: { moves, otherMoves = [] } }: Game): string[] =>
  [moves, ...otherMoves].map((line) => canonicalText(line).slice(0, -1));

const isWithin = (line: string, others: readonly string[]) =>
  others.some((other) => other.startsWith(line));

/** Whether `other` has a move that `game` lacks. */
export function addsMoves(other: Game, game: Game): boolean {
  const known = linesOf(game);
  return linesOf(other).some((line) => !isWithin(line, known));
}

/**
 * Of two copies of a game, the one that went further, with the moves of the other if they parted.
 * Merging gives the same in any order and when repeated.
 */
export function mergeGames(one: Game, other: Game): Game {
  const further = furtherOf(one, other);
  if (!addsMoves(further === one ? other : one, further)) return further;
  const [own] = linesOf(further);
  const lines = [...new Set([...linesOf(one), ...linesOf(other)])].sort();
  const otherMoves = lines
    .filter((line, index) => line !== own && !isWithin(line, lines.slice(index + 1)))
    .map((line) => JSON.parse(`${line}]`) as GameRecord['moves']);
  const { moves, ...head } = further.record;
  return { ...further, record: { ...head, otherMoves, moves } };
}

/** A game as each other computer played it. */
export const otherWaysOf = ({ record: { otherMoves = [], ...record } }: Game): Game[] =>
  otherMoves.map((moves) => replay({ ...record, moves }));

/** On its own day before later, since only that keeps a streak; then as two copies of one game. */
const betterOf = (one: Game, other: Game): Game =>
  greaterOf(
    one,
    other,
    (game) => {
      const { startedOn, playedOn = startedOn } = game.record;
      return [+isOver(game), isOver(game) ? -Date.parse(playedOn) : 0, ...progressOf(game)];
    },
    ({ record }) => record.id,
  );

/** Leaves one game to each occasion that two computers both played. */
export function standingGames(games: readonly Game[]): Game[] {
  const standing = new Map<string, Game>();
  for (const game of games.filter(isPlayedOnce)) {
    standing.set(slotOf(game), betterOf(standing.get(slotOf(game)) ?? game, game));
  }
  return games.filter((game) => !isPlayedOnce(game) || standing.get(slotOf(game)) === game);
}
