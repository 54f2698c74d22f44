import { addDays, type Day } from '../values/calendar';
import { isFinished, keepsItsDay, type DailyStanding, type ResultsByPuzzle } from './daily';
import { dayStreak, type DayStreak } from './streaks';

/** All that any screen shows of the days' puzzles, so that none works out a streak of its own. */
export interface DailyOverview {
  today: Day;
  streak: DayStreak;
  results: ResultsByPuzzle;
  /** The puzzles of today that are not finished. */
  pending: string[];
}

export function overviewOf(results: ResultsByPuzzle, today: Day): DailyOverview {
  const kept = Object.values(results).flatMap((days) =>
    Object.keys(days).filter((day) => keepsItsDay(days[day])),
  );
  const pending = Object.keys(results).filter((puzzle) => !isFinished(results[puzzle]?.[today]));
  return { today, results, pending, streak: dayStreak(new Set(kept), today, pending.length > 0) };
}

/** The results that the puzzles of one day have. */
export const resultsOn = ({ results }: DailyOverview, day: Day) =>
  Object.values(results).flatMap((days) => days[day] ?? []);

export const isTodayKept = (overview: DailyOverview): boolean =>
  resultsOn(overview, overview.today).some(keepsItsDay);

/** Whether today has not counted for the streak yet, and still can. */
export const isTodayOpen = (overview: DailyOverview): boolean =>
  overview.pending.length > 0 && !isTodayKept(overview);

/** Whether this is the win that made the streak as long as it is. */
export function lengthenedStreak(overview: DailyOverview, { puzzle, day }: DailyStanding): boolean {
  const { today, results, streak } = overview;
  const winsOn = (date: Day) => resultsOn(overview, date).filter(keepsItsDay).length;
  // A game that ends just after midnight keeps the day before.
  const lastKept = isTodayKept(overview) ? today : addDays(today, -1);
  const isOnlyWin = keepsItsDay(results[puzzle]?.[day]) && winsOn(day) === 1;
  return streak.current > 0 && day === lastKept && isOnlyWin;
}
