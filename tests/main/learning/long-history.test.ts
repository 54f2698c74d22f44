import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeLongReview } from '../../../scripts/bench/long-review';
import { noteHurry } from '../../../src/main/files/slices';
import { scratchFolder } from '../../support/folders';
import { openLearner } from '../../support/learner';

test.for([
  ['«Mis palabras»', async ({ learner }) => (await learner.overview()).due],
  ['«Repasar»', async ({ start }) => (await start()).step.total],
  ['the new words', async ({ course }) => (await course()).total],
])('a history that is being read gives way to no screen once %s waits for it', async ([, ask]) => {
  const profile = scratchFolder();
  await writeLongReview(profile, { words: 50, answers: 10_000 });
  const opened = await openLearner({ folder: join(profile, 'data') });
  // Screens that never stop loading: a reading that gave way to them would never end.
  noteHurry();
  const loading = setInterval(noteHurry, 1);
  onTestFinished(() => clearInterval(loading));
  const onTheMenu = opened.learner.countDue();
  expect(await ask(opened)).toBeGreaterThan(0);
  expect(await onTheMenu).toBeGreaterThan(0);
});
