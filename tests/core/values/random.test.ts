import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawFresh, seededRandom } from '../../../src/core/values/random';

test('no word repeats until the pool is used up, nor twice in a row when it starts again', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 2, max: 12 }), (seed, size) => {
      const pool = Array.from({ length: size }, (_, index) => `w${index}`);
      const random = seededRandom(seed);
      const drawn = [];
      while (drawn.length < size * 3) drawn.push(drawFresh(pool, drawn, random));
      for (const round of [0, 1, 2]) {
        expect(new Set(drawn.slice(round * size, (round + 1) * size)).size).toBe(size);
      }
      expect(drawn.some((word, index) => word === drawn[index + 1])).toBe(false);
    }),
  );
});
