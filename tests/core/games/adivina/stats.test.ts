import { expect, test } from 'vitest';
import { adivinaStats, beatenTime } from '../../../../src/core/games/adivina/stats';
import { adivinaGame, GIVE_UP } from '../../../support/records';

const HINT = { type: 'hint', kind: 'remaining' };
const ALL = { length: null, category: null };

const games = [
  adivinaGame('perro', ['gatos', 'perro'], { elapsedMs: 9000, setup: { limit: 60 } }),
  adivinaGame('cañón', [HINT, 'cañon'], { elapsedMs: 1000, setup: { limit: 60 } }),
  adivinaGame('cocina', ['cocina'], { elapsedMs: 2000, setup: { mode: 'challenge' } }),
  adivinaGame('torre', [GIVE_UP]),
  adivinaGame('perro', ['perro'], { elapsedMs: 5000 }),
];

test('a hinted game keeps the streak and sets no record; nor does a challenge', () => {
  expect(adivinaStats(games, ALL)).toMatchObject({
    games: 5,
    wins: 4,
    withHints: 1,
    streaks: { current: 1, best: 3 },
    winsByTries: [3, 1, 0, 0, 0, 0],
    bestTimes: [{ elapsedMs: 5000 }, { elapsedMs: 9000 }],
  });
});

test.each([
  [5, null, 4],
  [6, null, 1],
  [5, '60', 2],
  [null, 'free', 2],
  [7, 'free', 0],
])('length %s and difficulty %s count %i games', (length, category, count) => {
  expect(adivinaStats(games, { length, category }).games).toBe(count);
});

test('a win is a record when it beats an earlier best time of its length', () => {
  const tie = adivinaGame('perro', ['perro'], { elapsedMs: 5400 });
  const longer = adivinaGame('cocina', ['cocina'], { elapsedMs: 100 });
  const all = [...games, tie, longer];
  expect(all.map(({ record }) => beatenTime(all, record.id))).toEqual([
    null,
    null,
    null,
    null,
    9000,
    null,
    null,
  ]);
});
