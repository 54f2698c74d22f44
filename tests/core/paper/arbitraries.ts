import fc from 'fast-check';
import { glossaryList } from '../../support/paper';

/** Few letters, so that words hold each other, read the same backwards, and differ only by a tilde. */
const crowdedWord = fc.string({ unit: fc.constantFrom(...'aánñols'), minLength: 2, maxLength: 9 });

export const seeds = fc.nat();

export const lists = fc.oneof(
  fc.uniqueArray(crowdedWord, { minLength: 1, maxLength: 45, size: 'max' }),
  fc
    .tuple(fc.integer({ min: 1, max: 70 }), seeds)
    .map(([count, seed]) => glossaryList(count, seed)),
);

export const writtenIn = (list) => list.map((entry) => entry.written ?? entry).sort();

/** What a sheet asks for, and what it says that it left out. */
export const accountedFor = ({ leftOut }, asked) =>
  [...asked.map(({ written }) => written), ...leftOut.flatMap(({ entries }) => entries)].sort();

/** What a pupil writes in the squares. */
export const squaresFor = (word) =>
  word
    .normalize('NFD')
    .replace(/n\u0303/g, 'ñ')
    .replace(/[^a-zñ]/g, '');
