import { cheapest } from '../../src/core/solver/cheapest';
import { TRY } from '../../src/core/solver/cost';
import { Ranker } from '../../src/core/solver/ranker';
import type { Chooser } from '../../src/core/solver/self-play';
import type { WordTable } from '../../src/core/solver/word-table';

/** Gains the most information. Adding `size` settles ties in favour of a guess that could win. */
export const byEntropy = (size: number): number =>
  size === 0 ? 0 : Math.round(TRY * size * Math.log2(size)) + size;

/** The coach's yardstick: plays the word whose groups cost least, however obscure, and no more. */
export function greedyChooser(table: WordTable, groupCost: (size: number) => number): Chooser {
  const ranker = new Ranker(table, groupCost);
  return ({ candidates, allowed }) => {
    // No word beats a candidate that leaves the others one to a group.
    const own = ranker.costs(candidates, candidates);
    const perfect = candidates[own.indexOf((candidates.length - 1) * groupCost(1))];
    if (perfect !== undefined) return perfect;
    const guesses = [...candidates, ...allowed];
    return cheapest(guesses, ranker.costs(guesses, candidates), 1)[0];
  };
}
