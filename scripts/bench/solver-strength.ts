import { Adviser } from '../../src/core/solver/adviser';
import type { Opening } from '../../src/core/solver/opening-book';
import { FAME } from '../../src/core/words/coach-lists';
import { startingPosition } from '../../src/core/solver/position';
import { strengthOf, type Strength } from '../../src/core/solver/self-play';
import { Strategy, type Breadth } from '../../src/core/solver/strategy';
import { Vocabulary } from '../../src/core/solver/vocabulary';
import type { TestedLists } from '../dictionaries/coach-lists';
import { strongestOpening } from '../dictionaries/openings';
import { byEntropy, greedyChooser } from './solver-greedy';

const WIDE: Breadth = { weighed: 60, playedOut: 40, budget: 8000, probes: 1500 };
const WIDE_OPENINGS = 10;

export function coachStrength(lists: TestedLists, book: Opening | null, hard: boolean): Strength {
  const vocabulary = new Vocabulary(lists.forms, lists.common());
  const { table, possible, familiar } = vocabulary;
  const adviser = new Adviser(vocabulary, book);
  const start = startingPosition(possible, familiar, hard);
  return strengthOf(table, vocabulary.idsOf(lists.secrets), start, (position) => {
    const word = adviser.advise(position);
    return word === undefined ? undefined : table.words.indexOf(word);
  });
}

/** The coach and its yardsticks, which know the secret list and play any word, however obscure. */
export function measureStrength(lists: TestedLists, book: Opening | null, hard: boolean) {
  const { secrets } = lists;
  const pool = secrets.map((word) => ({ word, fame: FAME.everyday, topics: [] }));
  const insider = new Vocabulary(pool, lists.accepted());
  const { table, possible, familiar } = insider;
  const wide = new Strategy(insider, WIDE);
  const openings = wide.rank(familiar, possible, WIDE_OPENINGS);
  const start = startingPosition(possible, familiar, hard);
  return {
    coach: coachStrength(lists, book, hard),
    widest: strongestOpening(insider, wide, { secrets, hard }, openings),
    greedy: strengthOf(table, possible, start, greedyChooser(table, byEntropy)),
  };
}
