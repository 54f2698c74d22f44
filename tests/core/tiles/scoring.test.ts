import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oversights } from '../../../src/core/tiles/facts';
import { hardModeBreaches, knowledgeOf } from '../../../src/core/tiles/knowledge';
import { fitsRows, keyMarks, scoreGuess, scoreRows } from '../../../src/core/tiles/scoring';
import { countOf, fold, normalize } from '../../../src/core/words/letters';

const SYMBOLS = { correct: 'G', present: 'Y', absent: '-' };

/** Few letters, so that repeats are the rule. */
const words = (count) =>
  fc.integer({ min: 5, max: 7 }).chain((length) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...'anñr'), minLength: length, maxLength: length }),
      {
        minLength: count,
        maxLength: count,
      },
    ),
  );

test.each([
  ['PARED', 'PERRO', 'GYG--'],
  ['CARTA', 'TARTA', '-GGGG'],
  ['SALSA', 'ASADO', 'YYY--'],
  ['LLAVE', 'VALLE', 'YYYYG'],
  ['CAÑÓN', 'CANON', 'GG-GG'],
  ['COCINA', 'ACCESO', 'YYG--Y'],
  ['TERRENO', 'ERRORES', 'YYGY-Y-'],
])('%s, guessed as %s, is %s', (secret, guess, result) => {
  const marks = scoreGuess(fold(normalize(secret)), normalize(guess));
  expect(marks.map((mark) => SYMBOLS[mark]).join('')).toBe(result);
});

test('green is exactly a match, each letter is coloured as often as both words have it, and yellows come first', () => {
  fc.assert(
    fc.property(words(2), ([secret, guess]) => {
      const marks = scoreGuess(secret, guess);
      expect(marks.map((mark) => mark === 'correct')).toEqual(
        [...guess].map((letter, at) => letter === secret[at]),
      );
      for (const letter of new Set(guess)) {
        const own = marks
          .filter((_, at) => guess[at] === letter)
          .map((mark) => SYMBOLS[mark])
          .join('');
        expect(own.replaceAll('-', '')).toHaveLength(
          Math.min(countOf(letter, secret), countOf(letter, guess)),
        );
        expect(own).not.toMatch(/-.*Y/);
      }
    }),
    { numRuns: 1000 },
  );
});

test('a key shows the best colour that its letter has had, and never falls back', () => {
  expect(keyMarks(scoreRows('pared', ['perro', 'rampa'])).get('p')).toBe('correct');
  fc.assert(
    fc.property(words(5), ([secret, ...guesses]) => {
      const rank = (mark) => ['absent', 'present', 'correct'].indexOf(mark);
      const after = keyMarks(scoreRows(secret, guesses));
      for (const [letter, mark] of keyMarks(scoreRows(secret, guesses.slice(0, 2)))) {
        expect(rank(after.get(letter))).toBeGreaterThanOrEqual(rank(mark));
      }
    }),
  );
});

test('a guess has an oversight exactly when it could not be the secret', () => {
  fc.assert(
    fc.property(words(4), ([secret, next, ...guesses]) => {
      const rows = scoreRows(secret, guesses);
      expect(oversights(knowledgeOf(rows), next).length === 0).toBe(fitsRows(next, rows));
      expect(hardModeBreaches(knowledgeOf(rows), secret)).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});
