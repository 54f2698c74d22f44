import { expect, test } from 'vitest';
import { adivinaStats } from '../../../../src/core/games/adivina/stats';
import { dailyStats } from '../../../../src/core/games/adivina/daily/daily-stats';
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
  expect(adivinaStats(games, ALL, '2026-12-25')).toMatchObject({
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
  expect(adivinaStats(games, { length, category }, '2026-12-25').games).toBe(count);
});

const daily = (date, won = true, startedOn = date) =>
  adivinaGame('perro', [won ? 'perro' : GIVE_UP], {
    startedOn: `2026-12-${startedOn}`,
    setup: { mode: 'daily', day: `2026-12-${date}` },
  });

test.each([
  ['win, skip a day, win', [daily(23), daily(25)], 1, 1],
  ['three days running', [daily(23), daily(24), daily(25)], 3, 3],
  ['today not yet played', [daily(23), daily(24)], 2, 2],
  ['yesterday missed', [daily(22), daily(23)], 0, 2],
  ['today lost', [daily(24), daily(25, false)], 0, 1],
  ['a past day played late', [daily(23), daily(25), daily(24, true, 25)], 1, 1],
  ['a second attempt from another computer', [daily(25, false), daily(25)], 0, 0],
])('daily streak: %s', (_name, played, current, best) => {
  expect(dailyStats(played, 5, '2026-12-25').streaks).toEqual({ current, best });
  expect(dailyStats(played, 6, '2026-12-25').streaks).toEqual({ current: 0, best: 0 });
});
