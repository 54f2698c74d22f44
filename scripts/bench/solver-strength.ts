import { Adviser } from '../../src/core/solver/adviser';
import { estimatedCost } from '../../src/core/solver/cost';
import { byEntropy, byWordsLeft, greedyChooser } from '../../src/core/solver/greedy';
import type { BookEntry } from '../../src/core/solver/opening-book';
import { startingPosition } from '../../src/core/solver/position';
import { strengthOf, type Chooser } from '../../src/core/solver/self-play';
import type { Vocabulary } from '../../src/core/solver/vocabulary';

export interface Tries {
  mean: number;
  worst: number;
  lost: number;
}

function coachChooser(vocabulary: Vocabulary, book: BookEntry | null): Chooser {
  const adviser = new Adviser(vocabulary, book);
  return (position) => {
    const word = adviser.advise(position);
    return word === undefined ? undefined : vocabulary.table.words.indexOf(word);
  };
}

/** Every solver against every secret. */
export function measureStrength(vocabulary: Vocabulary, book: BookEntry | null, hard: boolean) {
  const { table, secrets, playable } = vocabulary;
  const triesOf = (choose: Chooser): Tries => {
    const { totalTries, worstTries, lost } = strengthOf(
      table,
      startingPosition(secrets, playable, hard),
      choose,
    );
    return { mean: totalTries / secrets.length, worst: worstTries, lost };
  };
  return {
    coach: triesOf(coachChooser(vocabulary, book)),
    greedyByWords: triesOf(greedyChooser(table, byWordsLeft)),
    greedyByEntropy: triesOf(greedyChooser(table, byEntropy)),
    greedyByTries: triesOf(greedyChooser(table, estimatedCost)),
  };
}
