import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../../scripts/paths';
import { replay } from '../../../src/core/any-game/games';
import { exportTo } from '../../../src/main/transfer/export';
import { importFile, into } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import { ALL, openLearner as open } from '../../support/learner';
import { adivinaGame, adivinaRecord, GIVE_UP } from '../../support/records';

const lost = (...words) => words.map((word) => adivinaGame(word, [GIVE_UP]));
const hanged = (setup, ...moves) =>
  replay({ ...adivinaRecord('', moves), setup: { game: 'ahorcado', misses: 8, ...setup } });
const duo = (secret, seat) =>
  hanged(
    {
      mode: 'duo',
      secret,
      clue: '',
      setter: { name: 'Eva', score: 0 },
      guesser: { ...seat, score: 0 },
    },
    GIVE_UP,
  );

test('words lost, given up or won with the definition enter; the others are only met', async () => {
  const solo = { mode: 'solo', topic: null, clueHidden: true };
  const letters = [...'mes', 'a'].map((letter) => ({ type: 'letter', letter }));
  const { words, games, store } = await open({
    played: [
      adivinaGame('perro', ['perro']),
      adivinaGame('torre', [{ type: 'hint', kind: 'topic' }, 'torre']),
      adivinaGame('barco', [{ type: 'hint', kind: 'definition' }, 'barco']),
      adivinaGame('cañón', [{ type: 'timeout' }]),
      adivinaGame('playa', Array(6).fill('gatos')),
      hanged({ ...solo, secret: 'albañil' }, GIVE_UP),
      hanged({ ...solo, secret: 'mesa' }, { type: 'showClue' }, ...letters),
      duo('cebra', { name: 'Jugador 1' }),
      adivinaGame('perro', ['perro']),
      adivinaGame('nieve', ['gatos']),
    ],
  });
  await games.save(duo('jirafa', { name: 'Nombre de ayer', player: store.household.current.id }));
  expect(await words({ status: 'due' })).toEqual([
    'jirafa',
    'mesa',
    'albañil',
    'playa',
    'cañón',
    'barco',
  ]);
  expect(await words({ status: 'met' })).toEqual(['perro', 'torre']);
});

test('the games of release 1 feed the review', async () => {
  const folder = scratchFolder();
  cpSync(fromRoot('tests/fixtures/format-1/data'), folder, { recursive: true });
  const { words } = await open({ folder });
  expect(await words({ status: 'due' })).toEqual(['niñera', 'lunes']);
});

test('a search ignores tildes and takes an n for an ñ, in words, definitions and notes', async () => {
  const { words, learner } = await open({ played: lost('albañil', 'barco', 'cañón', 'canto') });
  await learner.note('barco', ' a\tship ');
  expect(await words({ text: 'albanil' })).toEqual(['albañil']);
  expect(await words({ text: 'CAÑ' })).toEqual(['cañón']);
  expect(await words({ text: 'A ship' })).toEqual(['barco']);
});

test('a wrong word comes again, the answer is held until given, and a restart keeps the dates', async () => {
  const { start, act, answer, folder, learner } = await open({ played: lost('limón', 'barco') });
  const first = await start();
  expect(first.step).toMatchObject({ place: 1, total: 2, verdict: null });
  expect(JSON.stringify(first)).not.toContain('barco');
  expect(JSON.stringify(await act({ type: 'answer', text: 'buque' }))).not.toContain('barco');
  await answer('xxxxx');
  const late = await learner.act(first.step.turn, { type: 'giveUp' });
  expect(late.step.verdict).toBe(null);
  expect((await answer('limón')).step).toMatchObject({ isRepeat: true, place: 2 });
  expect((await answer('barco')).summary).toMatchObject({
    results: [
      { word: { word: 'barco', due: '2026-12-26' }, grade: 'wrong' },
      { word: { word: 'limón', due: '2026-12-27' }, grade: 'right' },
    ],
    waiting: 0,
    nextDay: '2026-12-26',
  });
  const dueOn = async (date) => (await open({ folder, date })).learner.countDue();
  expect([await dueOn(25), await dueOn(26), await dueOn(27)]).toEqual([0, 1, 2]);
});

test('«Ya la sé» takes a word out, in mid-sitting too and under a clock set back', async () => {
  const { folder } = await open({ played: lost('barco') });
  const { start, act, learner, words, games } = await open({ folder, date: 20 });
  await start();
  await act({ type: 'giveUp' });
  await learner.choose('barco', 'known');
  expect(await act({ type: 'next' })).toHaveProperty('summary');
  expect(await words({ status: 'known' })).toEqual(['barco']);
  await games.save(...lost('barco'));
  expect(await words({ status: 'due' })).toEqual(['barco']);
});

test('a lost form and its saved headword are one word, unless a list gives the form a clue', async () => {
  const { learner, words, start, answer, list } = await open({ played: lost('comimos') });
  await learner.choose('comer', 'saved');
  expect(await words({ status: 'due' })).toEqual(['comer']);
  expect((await start()).step.total).toBe(1);
  await answer('comer');
  expect(await learner.countDue()).toBe(0);

  await start(await list([['tuvo', 'he had']]));
  await answer('tuvo');
  expect(await words({})).toEqual(['tuvo', 'comer']);
});

test('a known word that is lost in a game is back within days, though answered at once', async () => {
  const { start, answer, clock, games, learner } = await open({ date: 1 });
  await learner.choose('barco', 'saved');
  for (clock.date of [1, 3, 14]) await start().then(() => answer('barco'));
  expect(await learner.describe('barco')).toMatchObject({ status: 'known', due: '2027-01-29' });
  clock.date = 57;
  const [{ record, state }] = lost('barco');
  await games.save({ record: { ...record, startedOn: '2027-01-26' }, state });
  await start().then(() => answer('barco'));
  expect(await learner.describe('barco')).toMatchObject({ status: 'learning', due: '2027-01-29' });
});

test('the words about to be asked are counted, and left out of the list', async () => {
  const played = [...lost('barco'), adivinaGame('perro', ['perro'])];
  const found = await (await open({ played })).learner.find(ALL, { hidesDue: true });
  expect(found).toMatchObject({ total: 2, hidden: 1, words: [{ word: 'perro' }] });
});

test('two computers that import each other agree, however often they do', async () => {
  const played = lost('barco', 'limón');
  const [home, school] = [await open({ played }), await open({ played, date: 27 })];
  await home.start();
  await home.answer('limón', 'barco');
  await home.learner.note('barco', 'boat');
  await school.start();
  await school.answer('limón');
  await school.learner.note('barco', 'ship');
  await school.learner.choose('gato', 'saved');

  const file = join(scratchFolder(), 'copy.json');
  const news = [];
  for (const [from, to] of [
    [home, school],
    [school, home],
    [school, home],
  ]) {
    await exportTo(file, from.store, from.store.household.current);
    news.push(
      (await importFile(file, to.store, into(to.store.household.current))).players[0]?.came,
    );
  }
  expect(news).toEqual([{ answers: 2, notes: 1 }, { answers: 1, marks: 1, notes: 1 }, undefined]);
  const { words } = await school.learner.find(ALL);
  expect(words).toMatchObject([
    { word: 'gato', isDue: true },
    { word: 'limón', due: '2027-01-07' },
    { word: 'barco', due: '2026-12-27', note: 'boat / ship' },
  ]);
  const reopened = await open({ folder: home.folder, date: 27 });
  expect((await reopened.learner.find(ALL)).words).toEqual(words);
  expect(reopened.notices).toEqual([]);
});
