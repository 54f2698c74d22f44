import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../../scripts/paths';
import { replay } from '../../../src/core/any-game/games';
import { Learner } from '../../../src/main/learning/learner';
import { exportTo } from '../../../src/main/transfer/export';
import { lexicon } from '../../support/context';
import { importFile, into } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import { openStore } from '../../support/play-service';
import { adivinaGame, adivinaRecord, GIVE_UP } from '../../support/records';

const ALL = { text: '', status: null, list: null };

async function open({ folder = scratchFolder(), date = 25, played = [] } = {}) {
  const clock = { wall: () => new Date(2026, 11, date, 23, 30) };
  const { store, player, games, notices } = await openStore(folder, clock.wall);
  for (const game of played) await games.save(game);
  const learner = new Learner(player, lexicon, clock);
  let view;
  const act = async (action) => (view = await learner.act(view.question.turn, action));
  return {
    folder,
    store,
    games,
    notices,
    learner,
    act,
    start: async (batch = null) => (view = await learner.startSitting(batch)),
    async answer(...texts) {
      for (const text of texts) {
        await act({ type: 'answer', text });
        await act({ type: 'next' });
      }
      return view;
    },
    words: async (filter) =>
      (await learner.find({ ...ALL, ...filter })).words.map(({ word }) => word),
  };
}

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
  expect(first.question).toMatchObject({ done: 0, total: 2, verdict: null });
  expect(JSON.stringify(first)).not.toContain('barco');
  expect(JSON.stringify(await act({ type: 'answer', text: 'buque' }))).not.toContain('barco');
  await answer('xxxxx');
  const late = await learner.act(first.question.turn, { type: 'giveUp' });
  expect(late.question.verdict).toBe(null);
  expect((await answer('limón')).question).toMatchObject({ isRepeat: true, done: 1 });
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

test('a list is asked in its order, ten new at a time, and its clues outlive it', async () => {
  const names = [...'abcdefghijk'].map((letter) => `zork${letter}`);
  const entries = [
    { word: 'sacar fotos', written: 'Sacar fotos (a)', clue: 'to take pictures' },
    ...names.map((word) => ({ word, clue: 'invented' })),
  ];
  const batch = { name: 'Tema 3', entries };
  const { start, answer, folder, words } = await open({ played: lost('barco') });
  expect((await start(batch)).question.total).toBe(10);
  expect((await answer('sacar fotos', ...names.slice(0, 9))).summary.waiting).toBe(2);
  expect((await start(batch)).question.total).toBe(2);
  expect(await words({ list: 'Tema 3' })).toHaveLength(12);

  const later = await open({ folder, date: 27 });
  expect((await later.start()).question.prompt.text).toBe('invented');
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
