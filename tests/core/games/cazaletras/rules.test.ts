import { expect, test } from 'vitest';
import { cellsOf } from '../../../../src/core/games/cazaletras/grid';
import { placeOfLastWord, recordsAfter } from '../../../../src/core/games/cazaletras/records';
import { rules as cazaletras } from '../../../../src/core/games/cazaletras/rules';
import { LETTER_VALUES, valueOf } from '../../../../src/core/games/cazaletras/values';
import { contextWith, tableFor } from '../../../support/context';

const GRID = 'pinguinoosazapatoverlocde';
const setupFor = (names, others = {}) => ({
  game: 'cazaletras',
  players: names.map((name) => ({ name, level: null })),
  turnSeconds: 60,
  penalty: 5,
  rounds: 1,
  judge: 'dictionary',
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

test.each([
  [['Ana'], [2]],
  [
    ['Ana', 'Luis'],
    [2, -5],
  ],
])('with no word left, a pass is free only alone: %j', async (names, scores) => {
  const table = match(names, {}, `osa${'x'.repeat(22)}`);
  await table.play('osa');
  await table.act({ type: 'pass' });
  expect(table.scores()).toEqual(scores);
});

test('alone, passing up a word costs the penalty, and the word is recorded', async () => {
  const table = match(['Ana'], {}, `zapato${'x'.repeat(19)}`);
  await table.act({ type: 'pass' });
  expect(table.view.turns).toMatchObject([{ points: -5, best: { word: 'zapato', points: 9 } }]);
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
  expect(recordsAfter([], table.state)).toEqual([]);
});

test.each([
  [['Ana', ' ana '], 'name-repeated'],
  [['Ana', '  '], 'name-empty'],
])('the names %j are refused', (names, reason) => {
  expect(cazaletras.setUp(setupFor(names), contextWith()).refusal.reason).toBe(reason);
});

test('a word enters the ten records only by beating one', async () => {
  const records = [20, 19, 18, 17, 16, 15, 14, 13, 9, 9].map((points) => ({
    player: 'Eva',
    points,
    word: 'x',
  }));
  const table = match(['Ana']);
  await table.play('zapato');
  expect(placeOfLastWord(records, table.state)).toBeNull();
  await table.play('pinguino');
  expect(placeOfLastWord(records, table.state)).toBe(9);
  expect(recordsAfter(records, table.state).slice(8)).toEqual([
    { player: 'Ana', points: 11, word: 'pinguino' },
    records[8],
  ]);
});
