import { USUAL_TRIES } from '../tiles/puzzle';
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

/** Plays one game for each of `secrets`, which the chooser is not told. */
export function strengthOf(
  table: WordTable,
  secrets: readonly WordId[],
  start: Position,
  choose: Chooser,
  opening = choose(start),
): Strength {
  // Games that have seen the same colours share their choices, so this walks one tree.
  function triesFor(hidden: readonly WordId[], position: Position, guess?: WordId): number[] {
    if (guess === undefined) return hidden.map(() => Infinity);
    const word = table.word(guess);
    const groups = table.split(word, position.candidates);
    return [...table.split(word, hidden)].flatMap(([pattern, group]) => {
      if (pattern === winningPattern(word.length)) return [1];
      const next = positionAfter(table, position, word, pattern, groups.get(pattern) ?? []);
      return triesFor(group, next, choose(next)).map((tries) => tries + 1);
    });
  }
  const tries = triesFor(secrets, start, opening);
  return {
    totalTries: tries.reduce((sum, count) => sum + count, 0),
    worstTries: tries.reduce((most, count) => Math.max(most, count), 0),
    lost: tries.filter((count) => count > USUAL_TRIES).length,
  };
}
