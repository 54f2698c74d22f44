import { expect, test } from 'vitest';
import { rules } from '../../../../src/core/games/contrarreloj/rules';
import { runStats, scoreToBeat } from '../../../../src/core/games/contrarreloj/stats';
import { replay } from '../../../../src/core/any-game/games';
import { readGame } from '../../../../src/core/any-game/read-game';
import { fold } from '../../../../src/core/words/letters';
import { contextWith, lexicon, tableFor } from '../../../support/context';
import { MISSES } from '../../../support/player';

const KIND = { length: 5, limit: 180, level: null };

function run(kind = KIND, context = contextWith()) {
  const setup = rules.setUp({ game: 'contrarreloj', ...kind }, context).accepted;
  const table = tableFor(rules, setup, context);
  const guess = (word) => table.act({ type: 'guess', word: fold(word) });
  return Object.assign(table, { guess, solve: () => guess(table.state.open.word) });
}

test.each([5, 6, 7])('at %i letters a solved or lost board gives way at once', async (length) => {
  const table = run({ length, limit: 300 });
  const first = table.state.open.word;
  await table.guess(MISSES[length][0]);
  expect(JSON.stringify(table.view)).not.toContain(first);
  await table.solve();
  const second = table.state.open.word;
  for (const miss of MISSES[length]) expect(await table.guess(miss)).toBeNull();
  expect(table.view).toMatchObject({
    solved: 1,
    rows: [],
    outcome: null,
    words: [
      { word: first, result: 'won' },
      { word: second, result: 'out-of-tries' },
    ],
  });
  expect(table.state.open.word).toHaveLength(length);
  expect(JSON.stringify(table.view)).not.toContain(table.state.open.word);
  expect(rules.status(table.state)).toMatchObject({ over: false, deadline: 300_000 });
});

test('a refused word spends no try, and a word may be played again on the next board', async () => {
  const table = run();
  await table.guess('gatos');
  expect(await table.guess('gatos')).toMatchObject({ reason: 'repeated-word' });
  expect(await table.guess('xxxxx')).toMatchObject({ reason: 'unknown-word' });
  await table.solve();
  expect(await table.guess('gatos')).toBeNull();
});

test('a skip costs 15 seconds, and one that leaves none ends the run', async () => {
  const table = run();
  await table.act({ type: 'skip' });
  expect(rules.status(table.state)).toMatchObject({ over: false, deadline: 165_000 });
  const state = rules.apply(table.state, { type: 'skip', next: 'perro', at: 160_000 });
  expect(rules.status(state)).toMatchObject({ over: true, deadline: 160_000 });
  expect(rules.view(state, lexicon).words.map(({ result }) => result)).toEqual([
    'skipped',
    'skipped',
  ]);
});

test('the word that the clock cuts short is missed once it has a guess', async () => {
  const table = run();
  const { word } = table.state.open;
  await table.guess('gatos');
  await table.act({ type: 'timeout' });
  expect(rules.wordsShown(table.state)).toEqual([{ word, result: 'missed' }]);
});

test('the ending defines every word, and each goes to the review as it went', async () => {
  const table = run();
  await table.solve();
  await table.act({ type: 'skip' });
  await table.act({ type: 'timeout' });
  const { words, outcome } = table.view;
  expect(outcome).toBe('out-of-time');
  expect(words.map(({ entry }) => entry.word)).toEqual(words.map(({ word }) => word));
  expect(rules.wordsShown(table.state).map(({ result }) => result)).toEqual(['found', 'missed']);
  expect(await table.guess('gatos')).toEqual({ reason: 'not-now' });
});

test('every word is of the player’s level, and none comes twice in a run', async () => {
  const table = run(KIND, contextWith({ settings: { wordLevel: 'básico' } }));
  for (let count = 0; count < 100; count++) await table.solve();
  const words = new Set(table.view.words.map(({ word }) => word));
  expect(words.size).toBe(100);
  expect([...words].filter((word) => lexicon.entry(word).level !== 'básico')).toEqual([]);
});

const WORDS = ['perro', 'playa', 'torre', 'carta'];
const recordOf = (id, solved, kind = KIND) => ({
  id: id.repeat(8),
  stamp: 1,
  startedOn: `2026-12-0${id}`,
  elapsedMs: 0,
  setup: { game: 'contrarreloj', ...kind, first: 'perro', tries: 6, skipSeconds: 15, hard: false },
  moves: [
    ...WORDS.slice(0, solved).map((word, at) => ({ type: 'guess', word, next: WORDS[at + 1], at })),
    { type: 'timeout', at: 9 },
  ],
});

test('a stored run replays, unless a closed board names no next word', () => {
  const record = recordOf('1', 2);
  expect(readGame(record).state.closed).toHaveLength(3);
  delete record.moves[0].next;
  expect(readGame(record)).toBe('damaged');
});

test('the best run is kept for each kind of run, and a tie does not take it', () => {
  const other = { ...KIND, level: 'básico' };
  const records = [recordOf('1', 2), recordOf('2', 3, other), recordOf('3', 2), recordOf('4', 0)];
  const games = records.map(replay);
  expect(runStats(games, KIND)).toMatchObject({
    runs: 3,
    solved: 4,
    best: [
      { solved: 2, day: '2026-12-01' },
      { solved: 2, day: '2026-12-03' },
    ],
  });
  const open = replay({ ...recordOf('5', 0, other), moves: [] });
  const played = { finished: games, unfinished: [open] };
  expect([...records, open.record].map(({ id }) => scoreToBeat(played, id))).toEqual([
    0, 0, 2, 2, 3,
  ]);
  expect(runStats(games, { ...KIND, limit: 300 }).runs).toBe(0);
});
