import { FIRST_DAILY } from '../../../play/daily';
import { daysBetween, type Day } from '../../../values/calendar';

/** Past its end the schedule starts again. */
export function dailyWord(schedule: readonly string[], day: Day): string {
  const word = schedule.at(daysBetween(FIRST_DAILY, day) % schedule.length);
  if (!word) throw new RangeError('The schedule is empty');
  return word;
}
