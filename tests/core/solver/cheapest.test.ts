import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cheapest } from '../../../src/core/solver/cheapest';

test('picks what a stable sort would put first', () => {
  const someCosts = fc.array(fc.nat(9), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(someCosts, fc.integer({ min: 1, max: 12 }), (costs, count) => {
      const words = costs.map((_, index) => 100 + index);
      const sorted = [...words].sort((a, b) => costs[a - 100] - costs[b - 100]);
      expect(cheapest(words, Int32Array.from(costs), count)).toEqual(sorted.slice(0, count));
    }),
    { seed: 4 },
  );
});
