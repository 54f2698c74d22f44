import { WORD_LENGTHS, type WordLength } from '../../src/core/words/lexicon';
import { byEntropy, byWordsLeft, greedyChooser } from '../../src/core/solver/greedy';
import { fingerprintOf, type BookEntry } from '../../src/core/solver/opening-book';
import { startingPosition } from '../../src/core/solver/position';
import type { CoachLists } from '../../src/core/solver/report';
import { strengthOf, type Strength } from '../../src/core/solver/self-play';
import { Strategy } from '../../src/core/solver/strategy';
import { Vocabulary } from '../../src/core/solver/vocabulary';

/** How many first words, of the familiar ones and of all, are played against every secret. */
const CONTENDERS = 14;

function compareStrength(a: Strength, b: Strength): number {
  return a.lost - b.lost || a.totalTries - b.totalTries || a.worstTries - b.worstTries;
}

/** The strongest familiar word if the coach beats the greedy solvers with it, else the strongest. */
function bestOpening(vocabulary: Vocabulary, hard: boolean): string {
  const { table, secrets, playable } = vocabulary;
  const strategy = new Strategy(vocabulary);
  const start = startingPosition(secrets, playable, hard);
  const familiar = playable.filter((id) => vocabulary.isFamiliar(id));
  const contenders = [familiar, playable].flatMap((allowed) =>
    strategy.bestGuesses({ ...start, allowed }, CONTENDERS),
  );
  const trials = [...new Set(contenders)]
    .map((id) => ({ id, ...strengthOf(table, start, (position) => strategy.choose(position), id) }))
    .sort((a, b) => compareStrength(a, b) || a.id - b.id);
  const rivals = [byWordsLeft, byEntropy].map((groupCost) =>
    strengthOf(table, start, greedyChooser(table, groupCost)),
  );

  const isGoodEnough = ({ lost, totalTries }: Strength) =>
    lost === 0 && rivals.every((rival) => totalTries < rival.totalTries);
  const best =
    trials.find((trial) => vocabulary.isFamiliar(trial.id) && isGoodEnough(trial)) ?? trials[0];
  if (!best) throw new RangeError('There is no word to open with');
  return table.word(best.id);
}

function entryFor(lists: CoachLists): BookEntry {
  const vocabulary = new Vocabulary(lists);
  return {
    fingerprint: fingerprintOf(lists),
    normal: bestOpening(vocabulary, false),
    hard: bestOpening(vocabulary, true),
  };
}

/** The text of dictionaries/openings.json. */
export function buildOpenings(lists: Record<WordLength, CoachLists>): string {
  const book = Object.fromEntries(WORD_LENGTHS.map((length) => [length, entryFor(lists[length])]));
  return `${JSON.stringify(book, null, 2)}\n`;
}
