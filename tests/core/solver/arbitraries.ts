import fc from 'fast-check';
import { ALPHABET } from '../../../src/core/words/letters';

/** Distinct words of one length. The small alphabets force repeated letters, and set Ñ beside N. */
export const wordLists = (maxLength) =>
  fc
    .tuple(fc.constantFrom(5, 6, 7), fc.constantFrom('nñ', 'anñoz', ALPHABET))
    .chain(([length, letters]) =>
      fc.uniqueArray(
        fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length }),
        { minLength: 2, maxLength, size: 'max' },
      ),
    );
