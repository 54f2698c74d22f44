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

/** Runs of days won. Until today's game is played, yesterday's streak stands. */
export function dayStreaks(results: ReadonlyMap<Day, boolean>, today: Day): Streaks {
  const runEndingOn = new Map<Day, number>();
  let best = 0;
  for (const day of [...results.keys()].filter((each) => each <= today).sort()) {
    const run = results.get(day) ? (runEndingOn.get(addDays(day, -1)) ?? 0) + 1 : 0;
    runEndingOn.set(day, run);
    best = Math.max(best, run);
  }
  return { best, current: runEndingOn.get(today) ?? runEndingOn.get(addDays(today, -1)) ?? 0 };
}
