import { addDays, type Day } from '../values/calendar';

export interface Streaks {
  current: number;
  best: number;
}

/** Runs of wins in a series of results, oldest first. */
export function winStreaks(wins: readonly boolean[]): Streaks {
  let [current, best] = [0, 0];
  for (const won of wins) {
    current = won ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

export const DAYS_FOR_A_REST = 7;
export const MOST_RESTS = 2;

/** Its length counts the days that were kept. A day of rest adds nothing, and breaks nothing. */
export interface DayStreak extends Streaks {
  /** The days of rest in hand. */
  rests: number;
  /** The days kept since the last missed day, towards the next day of rest. */
  inARow: number;
  /** The missed days on which one was spent. */
  restedOn: Day[];
}

/** Today is missed only once `canKeepToday` is false. A day later than today counts for nothing. */
export function dayStreak(kept: ReadonlySet<Day>, today: Day, canKeepToday = true): DayStreak {
  const streak: DayStreak = { current: 0, best: 0, rests: 0, inARow: 0, restedOn: [] };
  const keep = () => {
    streak.best = Math.max(streak.best, ++streak.current);
    if (++streak.inARow % DAYS_FOR_A_REST === 0) {
      streak.rests = Math.min(MOST_RESTS, streak.rests + 1);
    }
  };
  const miss = (day: Day) => {
    streak.inARow = 0;
    if (streak.rests === 0) return void (streak.current = 0);
    streak.rests--;
    streak.restedOn.push(day);
  };
  const days = [...kept].filter((day) => day <= today).sort();
  const firstOpenDay = canKeepToday ? today : addDays(today, 1);
  for (const [index, day] of days.entries()) {
    keep();
    const gapEnd = days[index + 1] ?? firstOpenDay;
    for (let gap = addDays(day, 1); gap < gapEnd && streak.current > 0; gap = addDays(gap, 1)) {
      miss(gap);
    }
  }
  return streak;
}
