import { afterEach, expect, test, vi } from 'vitest';
import { dailyWord } from '../../../src/core/games/adivina/daily/daily';
import { addDays, isDay, localDay, monthOf } from '../../../src/core/values/calendar';
import { lexicon } from '../../support/context';

afterEach(() => vi.unstubAllEnvs());

function dayIn(zone, instant) {
  vi.stubEnv('TZ', zone);
  return localDay(new Date(instant));
}

test('the same calendar date gives the same word in Madrid, Mexico City and Auckland', () => {
  const days = [
    dayIn('Europe/Madrid', '2026-12-24T23:30Z'),
    dayIn('America/Mexico_City', '2026-12-26T05:30Z'),
    dayIn('Pacific/Auckland', '2026-12-24T11:30Z'),
  ];
  expect(days).toEqual(['2026-12-25', '2026-12-25', '2026-12-25']);
  expect(days.map((day) => dailyWord(lexicon.schedule(5), day))).toEqual([
    'lunes',
    'lunes',
    'lunes',
  ]);
});

test.each([
  ['Europe/Madrid', '2027-03-28T21:59Z', '2027-03-28'],
  ['Europe/Madrid', '2027-03-28T22:00Z', '2027-03-29'],
  ['Europe/Madrid', '2027-10-31T22:59Z', '2027-10-31'],
  ['Europe/Madrid', '2027-10-31T23:00Z', '2027-11-01'],
])(
  'on the nights the clocks change, the day turns at local midnight: %s %s',
  (zone, instant, day) => {
    expect(dayIn(zone, instant)).toBe(day);
  },
);

test('dates that do not exist are not days', () => {
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '27-1-1'].map(isDay)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(addDays('2026-12-31', 1)).toBe('2027-01-01');
});

test('a month starts on its weekday, counting from Monday', () => {
  expect(monthOf('2026-12-25').blanks).toBe(1);
  expect(monthOf('2028-02-10').days.at(-1)).toBe('2028-02-29');
});
