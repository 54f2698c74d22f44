import { expect, test } from 'vitest';
import { cellsOf } from '../../../../src/core/games/cazaletras/grid';
import { recordsOf, recordsSetBy } from '../../../../src/core/games/cazaletras/record-words';
import { rules as cazaletras } from '../../../../src/core/games/cazaletras/rules';
import { LETTER_VALUES, valueOf } from '../../../../src/core/games/cazaletras/values';
import { contextWith, lexicon, tableFor } from '../../../support/context';
import { cazaletrasSetup } from '../../../support/records';

const GRID = 'pinguinoosazapatoverlocde';
const setupFor = (names, others = {}) => ({
  ...cazaletrasSetup(names.map((name) => ({ name, level: null }))),
  ...others,
});

function match(names, others, grid = GRID) {
  const table = tableFor(cazaletras, setupFor(names, others));
  table.state = cazaletras.apply(table.state, { type: 'deal', grid, at: 0 });
  return Object.assign(table, {
    play: (word) => table.act({ type: 'word', cells: cellsOf(table.state.grid, word) }),
    scores: () => table.view.standings.map(({ score }) => score),
  });
}

test('the letters have their values, and K and W have none', () => {
  expect(['aeoisnrult', 'dg', 'cbmp', 'hfvy', 'q', 'jñx', 'z'].map(valueOf)).toEqual([
    10, 4, 12, 16, 5, 24, 10,
  ]);
  expect(LETTER_VALUES.size).toBe(25);
});

test('the first word scores half, rounded up; later ones score in full; their letters leave', async () => {
  const table = match(['Ana', 'Luis']);
  await table.play('pinguino');
  await table.play('osa');
  await table.play('zapato');
  expect(table.scores()).toEqual([6 + 17, 3]);
  expect(table.view).toMatchObject({ grid: '.................verlocde', seat: 1 });
});

test('a word needs three letters, each from a cell of its own that still holds one', async () => {
  const table = match(['Ana']);
  expect(await table.play('os')).toEqual({ reason: 'word-short', minimum: 3 });
  await table.play('pin');
  for (const cells of [
    [7, 9, 7],
    [0, 7, 8],
    [7, 9, 99],
  ]) {
    expect(await table.act({ type: 'word', cells })).toEqual({ reason: 'not-now' });
  }
});

test.each(['pass', 'timeout'])(
  'a %s costs the penalty and ends the grid, and the next seat opens the next',
  async (type) => {
    const table = match(['Ana', 'Luis']);
    await table.play('osa');
    await table.act({ type });
    expect(table.scores()).toEqual([2, -5]);
    await table.act({ type: 'automatic' });
    expect(table.view).toMatchObject({ gridsDealt: 2, seat: 1, phase: 'playing' });
    await table.act({ type });
    expect(table.view.phase).toBe('finished');
    expect(table.view.standings.map(({ place }) => place)).toEqual([1, 2]);
  },
);

const DEAD_AFTER_OSA = `osa${'x'.repeat(22)}`;

test('alone, a grid with no word left ends by itself; among rivals it costs the next one', async () => {
  const alone = match(['Ana'], {}, DEAD_AFTER_OSA);
  await alone.play('osa');
  expect([alone.view.phase, alone.scores()]).toEqual(['finished', [2]]);
  const pair = match(['Ana', 'Luis'], {}, DEAD_AFTER_OSA);
  await pair.play('osa');
  await pair.act({ type: 'pass' });
  expect(pair.scores()).toEqual([2, -5]);
});

test.each([
  ['pass', 0],
  ['timeout', -5],
])('a stored match that went on to a %s on a dead grid keeps its score', async (type, points) => {
  const table = match(['Ana'], {}, DEAD_AFTER_OSA);
  table.state = cazaletras.apply(table.state, {
    type: 'word',
    cells: [0, 1, 2],
    best: 'osa',
    at: 1,
  });
  expect(cazaletras.apply(table.state, { type, best: null, at: 2 }).turns[1].points).toBe(points);
  await table.act({ type });
  expect(table.scores()).toEqual([2]);
});

test('the recap has the best word that people know, with its tildes', async () => {
  const rare = match(['Ana'], {}, `conmiliton${'x'.repeat(15)}`);
  await rare.act({ type: 'pass' });
  const { word } = rare.view.turns[0].best;
  expect(lexicon.accepts('conmiliton')).toBe(true);
  expect(word).not.toMatch(/conmilit/);
  expect(lexicon.familiarity(word)).toBeGreaterThan(0);

  const table = match(['Ana'], {}, `cancion${'k'.repeat(18)}`);
  await table.play('cancion');
  expect(table.view.turns).toMatchObject([{ word: 'canción', best: { word: 'canción' } }]);
});

test('alone, passing up a word costs the penalty, and the word is recorded', async () => {
  const table = match(['Ana'], {}, `zapato${'x'.repeat(19)}`);
  await table.act({ type: 'pass' });
  expect(table.view.turns).toMatchObject([{ points: -5, best: { word: 'zapato', points: 9 } }]);
});

test.each(['pass', 'timeout'])(
  'alone, a %s with only a rare word left costs nothing',
  async (type) => {
    const table = match(['Ana'], {}, `ros${'x'.repeat(22)}`);
    expect(lexicon.accepts('ros')).toBe(true);
    await table.act({ type });
    expect(table.scores()).toEqual([0]);
  },
);

test('a turn has its tildes while the match goes on', async () => {
  const table = match(['Ana', 'Luis']);
  await table.play('pinguino');
  expect(table.view).toMatchObject({ phase: 'playing', turns: [{ word: 'pingüino' }] });
});

test('a grid used up ends with no penalty', async () => {
  const table = match(['Ana'], { judge: 'players' });
  await table.play(GRID.slice(2));
  await table.act({ type: 'verdict', valid: true });
  expect(table.view).toMatchObject({ phase: 'finished', turns: [{ kind: 'word' }] });
});

test('the players can overrule the dictionary, or agree and try another word, with the clock stopped', async () => {
  const table = match(['Ana', 'Luis']);
  await table.play('verlo');
  expect(cazaletras.status(table.state).clockRuns).toBe(false);
  await table.act({ type: 'verdict', valid: false });
  expect(table.view).toMatchObject({ phase: 'playing', seat: 0, grid: GRID, turns: [] });
  await table.play('verlo');
  await table.act({ type: 'verdict', valid: true });
  expect(table.scores()).toEqual([4, 0]);
});

test('when the players judge, even a dictionary word waits for them', async () => {
  const table = match(['Ana'], { judge: 'players' });
  await table.play('osa');
  expect(table.view.phase).toBe('judging');
});

test("nobody plays in the computer's turn", async () => {
  const table = match([], { players: [{ name: 'Bit', level: 'easy' }] });
  expect(await table.play('osa')).toEqual({ reason: 'not-now' });
  await table.act({ type: 'automatic' });
  expect(table.view.turns[0].kind).toBe('word');
  expect(recordsOf([table.state], lexicon)).toEqual([]);
});

test.each([
  [['Ana', ' ana '], 'name-repeated'],
  [['Ana', '  '], 'name-empty'],
])('the names %j are refused', (names, reason) => {
  expect(cazaletras.setUp(setupFor(names), contextWith()).refusal.reason).toBe(reason);
});

const played = (name, words, phase = 'finished') => ({
  setup: setupFor([name]),
  phase,
  turns: Object.entries(words).map(([word, points]) => ({ seat: 0, word, points })),
});

test('a word enters the ten records only by beating one', () => {
  const words = 'uno dos tres cuatro cinco seis siete ocho nueve diez'.split(' ');
  const points = [20, 19, 18, 17, 16, 15, 14, 13, 9, 9];
  const earlier = [played('Eva', Object.fromEntries(words.map((word, at) => [word, points[at]])))];
  const latest = played('Ana', { zapato: 9, pinguino: 11 });
  const record = { player: 'Ana', points: 11, word: 'pingüino' };
  expect(recordsSetBy(latest, earlier, lexicon)).toEqual([{ ...record, place: 9 }]);
  expect(recordsOf([...earlier, latest], lexicon).slice(8)).toEqual([
    record,
    { player: 'Eva', points: 9, word: 'nueve' },
  ]);
});

test('only dictionary words set records, once each', () => {
  const earlier = [played('Eva', { zapato: 17, osa: 3 })];
  const latest = played('Ana', { xqzzjñxqzzjñ: 90, zapato: 17 });
  expect(recordsSetBy(latest, earlier, lexicon)).toEqual([]);
  expect(recordsOf([...earlier, latest], lexicon)).toEqual(recordsOf(earlier, lexicon));
});

test('the first match beats no record: its best word opens the list when it ends', () => {
  const words = { osa: 2, zapato: 17 };
  expect(recordsSetBy(played('Ana', words, 'playing'), [], lexicon)).toEqual([]);
  expect(recordsSetBy(played('Ana', words), [], lexicon)).toEqual([
    { player: 'Ana', points: 17, word: 'zapato', place: null },
  ]);
});
