import { expect, test } from 'vitest';
import { dailyOverview } from '../../../src/core/any-game/daily';
import { atHome } from '../../../src/core/games/adivina/daily/at-home';
import { dailyNumber } from '../../../src/core/play/daily';
import { dayStreak } from '../../../src/core/play/streaks';
import { addDays, minutesToMidnight } from '../../../src/core/values/calendar';
import { formatMinutes } from '../../../src/renderer/text/format';
import { adivinaGame, GIVE_UP } from '../../support/records';

const TODAY = '2026-12-25';

const daily = (date, { won = true, on = date, secret = 'perro' } = {}) =>
  adivinaGame(secret, [won ? secret : GIVE_UP], {
    startedOn: `2026-12-${on}`,
    setup: { mode: 'daily', day: `2026-12-${date}` },
  });

const withTildes = (day) =>
  adivinaGame('limón', ['limón'], {
    startedOn: day,
    setup: { mode: 'variant', variant: 'tildes', alphabet: 'tildes', day },
  });

test.each([
  ['win, skip a day, win', [daily(23), daily(25)], 1, 1],
  [
    'a different puzzle each day',
    [daily(23), withTildes('2026-12-24'), daily(25, { secret: 'camino' })],
    3,
    3,
  ],
  ['today not yet played', [daily(23), daily(24)], 2, 2],
  ['yesterday missed', [daily(22), daily(23)], 0, 2],
  ['one of today’s lost, with others left', [daily(24), daily(25, { won: false })], 1, 1],
  ['a past day played late', [daily(23), daily(25), daily(24, { on: 25 })], 1, 1],
  ['a second attempt from another computer', [daily(25, { won: false }), daily(25)], 0, 0],
  ['days won under a clock that ran ahead', [daily(26), daily(27), daily(25)], 1, 1],
  ['a word that is no daily one', [adivinaGame('perro', ['perro'], { startedOn: TODAY })], 0, 0],
])('the one streak: %s', (_name, finished, current, best) => {
  expect(dailyOverview({ finished, begun: [] }, TODAY).streak).toMatchObject({ current, best });
});

/** A mark a day, ending today: `x` is kept. */
function streakAfter(marks, canKeepToday = true) {
  const dayAt = (index) => addDays(TODAY, index + 1 - marks.length);
  const kept = [...marks].flatMap((mark, index) => (mark === 'x' ? [dayAt(index)] : []));
  const { current, best, rests, restedOn } = dayStreak(new Set(kept), TODAY, canKeepToday);
  return [current, best, rests, restedOn.length];
}

const WEEK = 'xxxxxxx';

test.each([
  ['six days earn nothing', 'xxxxxx.x', [1, 6, 0, 0]],
  ['seven earn one', WEEK, [7, 7, 1, 0]],
  ['a missed day spends it, and adds no day', `${WEEK}.x`, [8, 8, 0, 1]],
  ['today spends nothing while it can be kept', `${WEEK}.`, [7, 7, 1, 0]],
  ['one does not cover two days', `${WEEK}..x`, [1, 7, 0, 1]],
  ['two are held at most', `${WEEK.repeat(4)}...x`, [1, 28, 0, 2]],
  ['two cover two days', `${WEEK.repeat(2)}..x`, [15, 15, 0, 2]],
  ['the seven start again after a rest', `${WEEK}xxx.xxxx`, [14, 14, 0, 1]],
])('days of rest: %s', (_name, marks, expected) => {
  expect(streakAfter(marks)).toEqual(expected);
});

test('today is missed once all its puzzles are lost', () => {
  expect(streakAfter('xx.', false)).toEqual([0, 2, 0, 0]);
  expect(streakAfter(`${WEEK}.`, false)).toEqual([7, 7, 0, 1]);
});

test('at home, a word solved after its day is marked and ranks nobody', () => {
  const player = (name, finished) => ({ name, isCurrent: false, finished, unfinished: [] });
  const late = player('Luis', [daily(23, { on: 25 }), daily(24, { on: 25 })]);
  const { players } = atHome([late, player('Ana', [daily(24)])], 5, TODAY);
  expect(players).toMatchObject([
    { name: 'Ana', wins: 1 },
    { name: 'Luis', wins: 0, meanTries: null },
  ]);
  expect(players[1].results.at(-2)).toEqual({ state: 'won', score: 1, onTime: false });
});

test('days are numbered from the first daily word', () => {
  expect(['2026-11-30', '2026-12-01', '2027-01-01'].map(dailyNumber)).toEqual([null, 1, 32]);
});

test('the time to the next word runs to local midnight, and never reads as nothing', () => {
  const left = (...time) => formatMinutes(minutesToMidnight(new Date(2026, 11, 31, ...time)));
  expect([left(0), left(16, 57), left(23, 59, 59)]).toEqual(['24 h', '7 h 3 min', '1 min']);
});
