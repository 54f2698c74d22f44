import { USUAL_TRIES } from '../tiles/round';
import { winningPattern } from './patterns';
import { positionAfter, type Position } from './position';
import type { WordId, WordTable } from './word-table';

export type Chooser = (position: Position) => WordId | undefined;

export interface Strength {
  /** Over all the games, each going on past the sixth try if need be. */
  totalTries: number;
  worstTries: number;
  lost: number;
}

/** Games that have seen the same colours share their choices, so this walks one tree. */
function triesForAll(
  table: WordTable,
  position: Position,
  choose: Chooser,
  guess: WordId | undefined,
): number[] {
  if (guess === undefined) return position.candidates.map(() => Infinity);
  const word = table.word(guess);
  return [...table.split(word, position.candidates)].flatMap(([pattern, group]) => {
    if (pattern === winningPattern(word.length)) return [1];
    const next = positionAfter(table, position, word, pattern, group);
    return triesForAll(table, next, choose, choose(next)).map((tries) => tries + 1);
  });
}

/** Plays one game for each candidate. */
export function strengthOf(
  table: WordTable,
  start: Position,
  choose: Chooser,
  opening = choose(start),
): Strength {
  const tries = triesForAll(table, start, choose, opening);
  return {
    totalTries: tries.reduce((sum, count) => sum + count, 0),
    worstTries: tries.reduce((most, count) => Math.max(most, count), 0),
    lost: tries.filter((count) => count > USUAL_TRIES).length,
  };
}
