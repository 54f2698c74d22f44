import { expect, test } from 'vitest';
import { dailyNumber, dailyProgress } from '../../../../../src/core/games/adivina/daily/today';
import { minutesToMidnight } from '../../../../../src/core/values/calendar';
import { formatMinutes } from '../../../../../src/renderer/text/format';
import { adivinaGame, GIVE_UP } from '../../../../support/records';

const daily = (day, secret, moves) =>
  adivinaGame(secret, moves, { setup: { mode: 'daily', day }, startedOn: day });

test('the streak, the chart and what is left of today take in every length', () => {
  const finished = [
    daily('2026-12-23', 'perro', ['gatos', 'perro']),
    daily('2026-12-24', 'camino', ['camino']),
    adivinaGame('tortuga', ['tortuga']),
    daily('2026-12-25', 'suerte', [GIVE_UP]),
  ];
  expect(dailyProgress({ finished, unfinished: [] }, '2026-12-25')).toEqual({
    today: '2026-12-25',
    streaks: { current: 2, best: 2 },
    pending: [5, 7],
    winningTries: [2, 1],
  });
});

test('days are numbered from the first daily word', () => {
  expect(['2026-11-30', '2026-12-01', '2027-01-01'].map(dailyNumber)).toEqual([null, 1, 32]);
});

test('the time to the next word runs to local midnight, and never reads as nothing', () => {
  const left = (...time) => formatMinutes(minutesToMidnight(new Date(2026, 11, 31, ...time)));
  expect([left(0), left(16, 57), left(23, 59, 59)]).toEqual(['24 h', '7 h 3 min', '1 min']);
});
