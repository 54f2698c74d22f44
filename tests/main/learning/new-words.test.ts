import { expect, test } from 'vitest';
import { lexicon } from '../../support/context';
import { NEW, openLearner } from '../../support/learner';

const mostUsed = (wanted) => lexicon.byUse().filter((word) => wanted(lexicon.entry(word)));

test('ten of the most used are each shown, recognised and typed, and are due two days later', async () => {
  const { start, study, plan, course, learner, clock } = await openLearner();
  await plan({ topics: ['animales', 'ropa'] });
  const pool = mostUsed(
    ({ level, topic }) => level === 'básico' && ['animales', 'ropa'].includes(topic),
  );
  const { total } = await course();
  expect(total).toBeGreaterThan(pool.length * 0.95);

  await start(NEW);
  const { shown, view } = await study(30);
  expect(shown).toEqual(pool.slice(0, 10));
  expect(view.summary).toMatchObject({
    nextDay: '2026-12-27',
    course: { begun: 10, total, taughtToday: 10 },
  });
  const dueOn = (date) => ((clock.date = date), learner.countDue());
  expect([await dueOn(25), await dueOn(26), await dueOn(27)]).toEqual([0, 0, 10]);
});

test('the next batch comes only after what is due', async () => {
  const { start, study, plan, course, clock, answer } = await openLearner();
  await plan({ perDay: 5 });
  await start(NEW);
  const { shown } = await study();
  clock.date = 27;
  expect(await course()).toMatchObject({ dueFirst: 5, taughtToday: 0 });
  expect((await start(NEW)).summary).toMatchObject({ results: [], waiting: 5 });
  await start();
  const { summary } = await answer(...[...shown].reverse());
  expect(summary.course).toMatchObject({ dueFirst: 0, batch: 5, begun: 5 });
  await start(NEW);
  expect((await study()).shown.filter((word) => shown.includes(word))).toEqual([]);
});

test('«Ya la sé» skips a word for good, and the next one takes its place', async () => {
  const { start, act, study, learner, course } = await openLearner();
  const { word } = (await start(NEW)).step.word;
  expect((await act({ type: 'known' })).step).toMatchObject({ task: 'show', place: 1, total: 10 });
  const { shown } = await study();
  expect(new Set([word, ...shown]).size).toBe(11);
  expect(await learner.describe(word)).toMatchObject({ status: 'known', due: null });
  expect(await course()).toMatchObject({ begun: 11, taughtToday: 10 });
});

test('a batch goes on after a restart, and a word mistaken among four is back the next day', async () => {
  const first = await openLearner();
  await first.start(NEW);
  const { shown, view } = await first.study(5);
  const { choices, place } = view.step;
  const mistaken = shown[place - 1];
  await first.type(choices.find((choice) => choice !== mistaken));
  expect(await first.learner.countDue()).toBe(0);

  const second = await openLearner({ folder: first.folder });
  await second.start(NEW);
  const { results } = (await second.study(24, shown)).view.summary;
  expect(results).toHaveLength(10);
  expect(results.filter(({ grade }) => grade !== 'right')).toMatchObject([
    { grade: 'helped', word: { word: mistaken, due: '2026-12-26' } },
  ]);
});

test('a list is taught in its order and by its clues, until none is left', async () => {
  const { start, study, plan, list, course, learner } = await openLearner();
  const pairs = [
    ['la mesa', 'table'],
    ['zorblat', 'invented'],
    ['sacar fotos', 'to take pictures'],
  ];
  await plan({ list: (await list(pairs)).id });
  await start(NEW);
  expect((await study()).shown).toEqual(['mesa', 'zorblat', 'sacar fotos']);
  expect(await course()).toMatchObject({ begun: 3, total: 3, left: 0 });
  expect(await learner.describe('zorblat')).toMatchObject({ clue: 'invented', list: 'Tema 3' });
});

test('the prompt is English only while English is shown', async () => {
  const { start, plan, learner, player } = await openLearner();
  await plan({ isInEnglish: true });
  await learner.choose('perro', 'saved');
  expect((await start()).step.prompt.kind).toBe('definition');
  await player.preferences.change({ showEnglish: true });
  expect((await start()).step.prompt).toMatchObject({ kind: 'english', text: 'dog' });
});
