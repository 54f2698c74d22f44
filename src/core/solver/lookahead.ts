import { cheapest } from './cheapest';
import { TRY } from './cost';
import { winningPattern } from './patterns';
import { positionAfter, type Position } from './position';
import type { Ranker } from './ranker';
import type { WordId, WordTable } from './word-table';

/** A secret not found in time outweighs any saving on the others. */
const LOSS = 100 * TRY;

/** How many replies are tried in each later position. */
const REPLIES = 2;

/** The least that a group can cost: one word hit at once, and the others on the next try. */
function leastCost(size: number): number {
  return (2 * size - 1) * TRY;
}

/** Plays guesses out to the end of the game, to count the tries that ranking only estimates. */
export class Lookahead {
  constructor(
    private readonly table: WordTable,
    private readonly ranker: Ranker,
  ) {}

  /** The cost of finding every candidate, starting with `guess`. Gives up on reaching `limit`. */
  costOfGuess(position: Position, guess: WordId, limit: number): number {
    const word = this.table.word(guess);
    const groups = this.table.split(word, position.candidates);
    groups.delete(winningPattern(word.length));

    let cost = position.candidates.length * TRY;
    for (const group of groups.values()) cost += leastCost(group.length);
    for (const [pattern, group] of groups) {
      if (cost >= limit) break;
      const triesLeft = position.triesLeft - 1;
      if (triesLeft < 2) cost += (group.length - triesLeft) * LOSS;
      else if (group.length > 2) {
        const next = positionAfter(this.table, position, word, pattern, group);
        cost -= leastCost(group.length);
        cost += this.costOfPosition(next, limit - cost);
      }
    }
    return cost;
  }

  /** A candidate that tells all the others apart, which no guess can beat. */
  perfectGuess(candidates: readonly WordId[]): WordId | undefined {
    const costs = this.ranker.costs(candidates, candidates);
    return candidates[costs.indexOf((candidates.length - 1) * TRY)];
  }

  private costOfPosition(position: Position, limit: number): number {
    const { candidates, allowed } = position;
    const least = leastCost(candidates.length);
    if (this.perfectGuess(candidates) !== undefined) return least;

    let best = limit;
    const tryBestOf = (words: readonly WordId[]) => {
      // With no perfect guess, one try over the least is as good as it gets.
      if (best <= least + TRY) return;
      for (const reply of cheapest(words, this.ranker.costs(words, candidates), REPLIES)) {
        best = Math.min(best, this.costOfGuess(position, reply, best));
      }
    };
    tryBestOf(candidates);
    tryBestOf(allowed);
    return best;
  }
}
