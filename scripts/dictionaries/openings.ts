import { MAX_TRIES } from '../../src/core/adivina/limits';
import { WORD_LENGTHS, type WordLength } from '../../src/core/lexicon';
import { fingerprintOf, type BookEntry } from '../../src/core/solver/opening-book';
import { startingPosition } from '../../src/core/solver/position';
import type { CoachLists } from '../../src/core/solver/report';
import { triesForAll } from '../../src/core/solver/self-play';
import { Strategy } from '../../src/core/solver/strategy';
import { Vocabulary } from '../../src/core/solver/vocabulary';

/** How many of the best-ranked first words are tried against every secret. */
const CONTENDERS = 10;

/** The familiar first word with which the coach loses fewest games, then takes fewest tries. */
function bestOpening(vocabulary: Vocabulary, hard: boolean): string {
  const { table, secrets, playable } = vocabulary;
  const strategy = new Strategy(vocabulary);
  const start = startingPosition(secrets, playable, hard);
  const familiar = playable.filter((id) => vocabulary.isFamiliar(id));
  const trials = strategy.bestGuesses({ ...start, allowed: familiar }, CONTENDERS).map((id) => {
    const tries = triesForAll(table, start, (position) => strategy.choose(position), id);
    const wins = tries.filter((count) => count <= MAX_TRIES);
    return { id, wins: wins.length, tries: wins.reduce((sum, count) => sum + count, 0) };
  });
  const [best] = trials.sort((a, b) => b.wins - a.wins || a.tries - b.tries || a.id - b.id);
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
