import { winningPattern } from './patterns';
import { positionAfter, type Position } from './position';
import type { WordId, WordTable } from './word-table';

export type Chooser = (position: Position) => WordId | undefined;

/**
 * The tries that a player takes for each candidate, in no order, going on past the sixth if need
 * be. Games that have seen the same colours share their choices, so this walks one tree.
 */
export function triesForAll(
  table: WordTable,
  position: Position,
  choose: Chooser,
  guess = choose(position),
): number[] {
  if (guess === undefined) return position.candidates.map(() => Infinity);
  const word = table.word(guess);
  return [...table.split(word, position.candidates)].flatMap(([pattern, group]) => {
    if (pattern === winningPattern(word.length)) return [1];
    const next = positionAfter(table, position, word, pattern, group);
    return triesForAll(table, next, choose).map((tries) => tries + 1);
  });
}
