import { fingerprintOf, type Opening } from '../../src/core/solver/opening-book';
import { startingPosition } from '../../src/core/solver/position';
import { strengthOf, type Strength } from '../../src/core/solver/self-play';
import { Strategy } from '../../src/core/solver/strategy';
import { Vocabulary } from '../../src/core/solver/vocabulary';
import type { WordId } from '../../src/core/solver/word-table';
import { WORD_LENGTHS, type WordLength } from '../../src/core/words/lexicon';
import type { TestedLists } from './coach-lists';

/** How many first words are played against every secret. */
const CONTENDERS = 8;

function compareStrength(a: Strength, b: Strength): number {
  return a.lost - b.lost || a.totalTries - b.totalTries || a.worstTries - b.worstTries;
}

/** Plays each first word against every secret, and returns the strongest. */
export function strongestOpening(
  vocabulary: Vocabulary,
  strategy: Strategy,
  { secrets, hard }: { secrets: readonly string[]; hard: boolean },
  contenders: readonly WordId[],
): Strength & { word: string } {
  const { table, possible, familiar } = vocabulary;
  const start = startingPosition(possible, familiar, hard);
  const hidden = vocabulary.idsOf(secrets);
  const [best] = contenders
    .map((id) => ({
      word: table.word(id),
      ...strengthOf(table, hidden, start, (position) => strategy.choose(position), id),
    }))
    .sort(compareStrength);
  if (!best) throw new RangeError('There is no word to open with');
  return best;
}

/** The first word is an everyday dictionary form, as everyone is advised to play it. */
function entryFor(lists: TestedLists): Opening {
  const vocabulary = new Vocabulary(lists.forms, lists.common());
  const strategy = new Strategy(vocabulary);
  const everyday = vocabulary.likeliest(vocabulary.possible);
  const contenders = strategy.rank(everyday, everyday, CONTENDERS);
  const opening = (hard: boolean) =>
    strongestOpening(vocabulary, strategy, { secrets: lists.secrets, hard }, contenders).word;
  return { fingerprint: fingerprintOf(lists), normal: opening(false), hard: opening(true) };
}

/** The text of dictionaries/openings.json. */
export function buildOpenings(lists: Record<WordLength, TestedLists>): string {
  const book = Object.fromEntries(WORD_LENGTHS.map((length) => [length, entryFor(lists[length])]));
  return `${JSON.stringify(book, null, 2)}\n`;
}
