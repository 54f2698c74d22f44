import { expect, test } from 'vitest';
import { openSittings } from '../../../src/main/learning/stored-sittings';
import { openLearner } from '../../support/learner';

const NEXT = { type: 'next' };
const PAIRS = [
  ['el perro', 'dog'],
  ['casado/-a', 'married'],
  ['conocer (zc)', 'to know'],
];
const underWay = ({ player }) => openSittings(player, async () => true);
const gradesOf = ({ summary }) => summary.results.map(({ word, grade }) => `${word.word} ${grade}`);

test('a sitting outlasts a restart, with its misses and hints, and its summary is true', async () => {
  const first = await openLearner();
  const source = await first.list(PAIRS);
  await first.start(source);
  await first.answer('xyzzy');
  await first.act({ type: 'hint' });

  const second = await openLearner({ folder: first.folder });
  expect(await underWay(second)).toEqual([{ source, name: 'Tema 3', done: 0, total: 3 }]);
  const { step } = await second.start(source);
  expect(step).toMatchObject({ prompt: { text: 'married' }, slots: ['c', ...Array(5).fill(null)] });
  const end = await second.answer('casado/-a', 'conocer (zc)', 'el perro');
  expect(gradesOf(end)).toEqual(['perro wrong', 'casado helped', 'conocer right']);
  expect(await underWay(await openLearner({ folder: first.folder }))).toEqual([]);
});

test('coming back never shows the answer that was on screen', async () => {
  const { list, start, type } = await openLearner();
  const source = await list(PAIRS.slice(0, 1));
  await start(source);
  expect((await type('pero')).step.verdict.answer).toBe('perro');
  expect(JSON.stringify(await start(source))).not.toContain('perro');
});

test('whoever asks to practise a list gets all of it, again and known or not', async () => {
  const { list, start, answer, learner } = await openLearner();
  const source = await list(PAIRS);
  await learner.choose('perro', 'known');
  for (let pass = 0; pass < 3; pass++) {
    expect((await start(source)).step.total).toBe(3);
    expect((await answer('perro', 'casada', 'conocer')).summary.waiting).toBe(0);
  }
  expect(await learner.describe('perro')).toMatchObject({ status: 'known' });
  expect(await learner.describe('casado')).toMatchObject({ status: 'learning', due: '2026-12-27' });
});

test('a long list comes twenty at a time, and its clues outlive it', async () => {
  const names = [...'abcdefghijklmnopqrstuv'].map((letter) => `zork${letter}`);
  const { list, start, answer, folder, words } = await openLearner();
  const source = await list(names.map((name, index) => [name, `invented ${index}`]));
  await start(source);
  expect((await answer(...names.slice(0, 20))).summary.waiting).toBe(2);
  expect((await start(source, true)).step.total).toBe(2);
  expect((await answer(...names.slice(20))).summary.waiting).toBe(0);
  expect(await words({ list: 'Tema 3' })).toHaveLength(22);

  await list([['otra', 'other']], source.id);
  const later = await openLearner({ folder, date: 27 });
  expect((await later.start()).step.prompt.text).toBe('invented 21');
});

test('a word that shares its clue also fits, in the list and when it is due', async () => {
  const { list, start, type, answer, clock } = await openLearner();
  await start(
    await list([
      ['coche', 'car'],
      ['el automóvil', 'Car.'],
    ]),
  );
  const alsoFits = { verdict: null, otherWord: { kind: 'also-fits' } };
  expect((await type('automóvil')).step).toMatchObject(alsoFits);
  expect(gradesOf(await answer('coche', 'automóvil'))).toEqual(['coche right', 'automóvil right']);
  clock.date = 27;
  await start();
  expect((await type('coche')).step).toMatchObject(alsoFits);
});

test.each([
  ['jirafa', 'girafa', 'wrong'],
  ['tuvo', 'tubo', 'wrong'],
  ['árbol', 'arbol', 'helped'],
])('«%s» written «%s» is marked, and must be typed again', async (word, slip, grade) => {
  const { list, start, type, act } = await openLearner();
  await start(
    await list([
      [word, '123'],
      ['mesa', 'table'],
    ]),
  );
  const { turn, verdict } = (await type(slip)).step;
  expect(verdict).toMatchObject({ grade, mustRetype: true });
  expect(verdict.judgement.marks.filter(({ kind }) => kind !== 'same')).toHaveLength(1);
  expect((await act(NEXT)).step.turn).toBe(turn);
  expect((await type(slip)).step.turn).toBe(turn);
  expect((await type(word)).step.prompt.text).toBe('table');
});

test('a missed word that is taken out is not said to come again, and does not', async () => {
  const { list, start, act, learner } = await openLearner();
  await start(await list(PAIRS.slice(0, 1)));
  expect((await act({ type: 'giveUp' })).step.verdict.comesAgain).toBe(true);
  await learner.choose('perro', 'removed');
  expect((await act({ type: 'look' })).step.verdict.comesAgain).toBe(false);
  expect(gradesOf(await act(NEXT))).toEqual(['perro wrong']);
});

test('a sitting drops what has since been recalled elsewhere, or has left its list', async () => {
  const { list, start, answer, learner } = await openLearner();
  for (const word of ['conocer', 'perro', 'mesa']) await learner.choose(word, 'saved');
  await start();
  await answer('mesa');
  const source = await list(PAIRS);
  await start(source);
  await answer('perro');
  await start();
  expect(gradesOf(await answer('conocer'))).toEqual(['mesa right', 'conocer right']);

  await list([PAIRS[0], PAIRS[2]], source.id);
  expect((await start(source)).step).toMatchObject({ total: 2, prompt: { text: 'to know' } });
});

test('two answers sent at once count as one', async () => {
  const { list, start, type, player } = await openLearner();
  await start(await list(PAIRS));
  await Promise.all([type('perro'), type('perro')]);
  const [answers] = (await player.folder.openAll()).filter(({ kind }) => kind.name === 'answers');
  expect(answers.all).toHaveLength(1);
});

test('two entries of one word are asked by both clues, with either article', async () => {
  const { list, start, type } = await openLearner();
  const source = await list([
    ['el papa', 'Vive en Roma'],
    ['la papa', 'Patata'],
  ]);
  expect((await start(source)).step.prompt.text).toBe('Vive en Roma / Patata');
  expect((await type('la papa')).step.verdict.judgement).toMatchObject({
    passes: true,
    article: null,
  });
});
