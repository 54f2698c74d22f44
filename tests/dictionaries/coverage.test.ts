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

test.each([
  ['that a definition uses', definitionCoverage, 0.97],
  ['that the coach recommends', coachCoverage, 0.99],
])('every word %s reaches an entry', (_kind, coverage, share) => {
  const { total, missing } = coverage(lexicon);
  expect(1 - missing.length / total).toBeGreaterThanOrEqual(share);
});
