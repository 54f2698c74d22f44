import { expect, test } from 'vitest';
import { commonWordsOnly, seatMeans } from '../../../../scripts/bench/seats';
import { allWords } from '../../../support/context';

test.each([2, 3, 4, 5, 6])('%i equal players score within 10%% of one another', async (seats) => {
  const means = await seatMeans(commonWordsOnly(allWords()), seats, Math.ceil(480 / seats));
  expect(Math.min(...means)).toBeGreaterThan(0);
  expect(Math.max(...means) / Math.min(...means)).toBeLessThan(1.1);
});
