import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { GAP } from '../../../../src/core/asking/gaps';
import { entryQuestion } from '../../../../src/core/asking/question';
import { fits, RING_LETTERS } from '../../../../src/core/games/rueda/letters';
import { dailyWords } from '../../../../src/core/games/rueda/set-up';
import { addDays } from '../../../../src/core/values/calendar';
import { WORD_LEVELS } from '../../../../src/core/words/entry';
import { lexicon } from '../../../support/context';

const PLACED = RING_LETTERS.flatMap((letter) =>
  lexicon.byLetter(letter).map((word) => ({ word, letter })),
);

const englishOf = ({ english }) => english.toLowerCase().split(', ');
const byEnglish = new Map();
for (const { word } of lexicon.entries()) {
  for (const english of lexicon.entry(word).senses.flatMap(englishOf)) {
    byEnglish.set(english, [...(byEnglish.get(english) ?? []), word]);
  }
}

test.each(
  Object.entries({
    'has an entry of general use': ({ word }) => lexicon.entry(word)?.labels.length === 0,
    'fits its letter': ({ word, letter }) => fits(word, letter),
    'is defined without a gap': ({ word }) =>
      !entryQuestion(lexicon.entry(word), lexicon).prompt.text.includes(GAP),
    'has no synonym with that letter, going by the English': ({ word, letter }) =>
      englishOf(lexicon.entry(word))
        .flatMap((english) => byEnglish.get(english))
        .every((other) => [word, `${word}se`].includes(other) || !fits(other, letter)),
  }),
)('every word %s', (_name, holds) => {
  expect(PLACED.filter((placed) => !holds(placed))).toEqual([]);
});

test('no word stands twice, and every letter has three of each level', () => {
  expect(new Set(PLACED.map(({ word }) => word)).size).toBe(PLACED.length);
  const counts = RING_LETTERS.flatMap((letter) =>
    WORD_LEVELS.map(
      (level) =>
        lexicon.byLetter(letter).filter((word) => lexicon.entry(word).level === level).length,
    ),
  );
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(3);
});

test('each date’s ring is fixed', () => {
  const rings = Array.from({ length: 1000 }, (_, day) =>
    dailyWords(addDays('2026-12-01', day), lexicon).join(' '),
  );
  expect(new Set(rings).size).toBe(1000);
  expect(createHash('sha256').update(rings.join('\n')).digest('hex').slice(0, 16)).toBe(
    'dfe37173e831cf9c',
  );
});
