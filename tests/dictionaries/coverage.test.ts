import { expect, test } from 'vitest';
import {
  coachCoverage,
  definitionCoverage,
  spokenCoverage,
} from '../../scripts/dictionaries/coverage';
import { lexicon } from '../support/context';

test.each([
  [5000, 0.99],
  [20_000, 0.95],
])('of the first %i Spanish words of the subtitles, %d reach an entry', (count, share) => {
  const { total, missing } = spokenCoverage(count, lexicon);
  expect(total).toBe(count);
  expect(1 - missing.length / total).toBeGreaterThanOrEqual(share);
});

test('every word that the coach recommends reaches an entry', () => {
  const { total, missing } = coachCoverage(lexicon);
  expect(total).toBeGreaterThan(8000);
  expect(missing).toEqual([]);
});

test('every word that a definition uses reaches an entry, of its own or of its phrase', () => {
  const { total, missing } = definitionCoverage(lexicon);
  const inPhrases = new Set(lexicon.byUse().flatMap((word) => word.split(' ')));
  expect(total).toBeGreaterThan(10_000);
  expect(missing.filter((word) => !inPhrases.has(word))).toEqual([]);
});
