import { MAX_TRIES } from '../../src/core/adivina/limits';
import { Adviser } from '../../src/core/solver/adviser';
import { cheapest } from '../../src/core/solver/cheapest';
import { estimatedCost } from '../../src/core/solver/cost';
import type { BookEntry } from '../../src/core/solver/opening-book';
import { startingPosition } from '../../src/core/solver/position';
import { Ranker } from '../../src/core/solver/ranker';
import { triesForAll, type Chooser } from '../../src/core/solver/self-play';
import type { Vocabulary } from '../../src/core/solver/vocabulary';

export interface Strength {
  mean: number;
  worst: number;
  lost: number;
}

/** Plays the word whose groups cost least, however little known, and looks no further. */
function greedy(vocabulary: Vocabulary, groupCost: (size: number) => number): Chooser {
  const ranker = new Ranker(vocabulary.table, groupCost);
  return ({ candidates, allowed }) => {
    if (candidates.length <= 2) return candidates[0];
    const guesses = [...candidates, ...allowed];
    return cheapest(guesses, ranker.costs(guesses, candidates), 1)[0];
  };
}

function coach(vocabulary: Vocabulary, book: BookEntry | null): Chooser {
  const adviser = new Adviser(vocabulary, book);
  return (position) => {
    const word = adviser.advise(position);
    return word === undefined ? undefined : vocabulary.table.words.indexOf(word);
  };
}

/** Every player against every secret. */
export function measureStrength(vocabulary: Vocabulary, book: BookEntry | null, hard: boolean) {
  const start = startingPosition(vocabulary.secrets, vocabulary.playable, hard);
  const strengthOf = (choose: Chooser): Strength => {
    const tries = triesForAll(vocabulary.table, start, choose);
    return {
      mean: tries.reduce((sum, count) => sum + count, 0) / tries.length,
      worst: Math.max(...tries),
      lost: tries.filter((count) => count > MAX_TRIES).length,
    };
  };
  return {
    coach: strengthOf(coach(vocabulary, book)),
    greedyByWords: strengthOf(greedy(vocabulary, (size) => size * size)),
    greedyByTries: strengthOf(greedy(vocabulary, estimatedCost)),
  };
}
