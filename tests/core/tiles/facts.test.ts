import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allKnown, oversights } from '../../../src/core/tiles/facts';
import { fitsRows, scoreRows } from '../../../src/core/tiles/scoring';

const word = fc.string({ unit: fc.constantFrom(...'anñre'), minLength: 5, maxLength: 5 });

test('what follows from the colours and a hinted letter is true, and loses nothing', () => {
  const guesses = fc.array(word, { maxLength: 3 });
  fc.assert(
    fc.property(word, word, guesses, fc.nat(4), (secret, other, played, position) => {
      const rows = scoreRows(secret, played);
      const letter = secret[position];
      const known = allKnown(rows, [{ letter, position }]);
      expect(oversights(known, secret)).toEqual([]);
      for (const near of [
        other,
        secret.slice(0, 3) + other.slice(3),
        [...secret].reverse().join(''),
      ]) {
        expect(oversights(known, near).length === 0).toBe(
          fitsRows(near, rows) && near[position] === letter,
        );
      }
    }),
    { numRuns: 1000 },
  );
});

test('a place that only one of the yellow letters can fill is settled', () => {
  // T, S and E fill the three open places, and two of them have been tried in the fourth.
  const rows = [
    { word: 'gaxto', marks: ['correct', 'correct', 'absent', 'present', 'absent'] },
    { word: 'sxxsx', marks: ['present', 'absent', 'absent', 'absent', 'absent'] },
    { word: 'exxxx', marks: ['present', 'absent', 'absent', 'absent', 'absent'] },
  ];
  expect([...allKnown(rows).placed]).toEqual([
    [0, 'g'],
    [1, 'a'],
    [3, 'e'],
  ]);
});
