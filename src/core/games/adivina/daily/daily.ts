import { daysBetween, type Day } from '../../../values/calendar';

export const FIRST_DAILY: Day = '2026-12-01';

/** Past its end the schedule starts again. */
export function dailyWord(schedule: readonly string[], day: Day): string {
  const word = schedule.at(daysBetween(FIRST_DAILY, day) % schedule.length);
  if (!word) throw new RangeError('The schedule is empty');
  return word;
}

/** Today always is, even on a computer whose date is set before the first day. */
export function isPlayableDay(day: Day, today: Day): boolean {
  return day === today || (day >= FIRST_DAILY && day < today);
}
