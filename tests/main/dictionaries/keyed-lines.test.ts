import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyedLines } from '../../../src/main/dictionaries/keyed-lines';

const keyOf = (line) => line.slice(0, line.indexOf(' '));
const key = fc.string({ unit: fc.constantFrom('a', 'ñ', 'á'), minLength: 1, maxLength: 3 });

test('a key gives all its lines, in their order, however the text is sorted', () => {
  fc.assert(
    fc.property(fc.array(key, { minLength: 1, maxLength: 40 }), key, (keys, wanted) => {
      const lines = keys.map((each, place) => `${each} ${place}`);
      const keyed = new KeyedLines(lines.join('\n'), keyOf);
      expect(keyed.linesOf(wanted)).toEqual(lines.filter((line) => keyOf(line) === wanted));
      expect(keyed.keys()).toEqual(keys);
    }),
  );
});
