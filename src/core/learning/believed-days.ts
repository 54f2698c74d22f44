import type { Day } from '../values/calendar';

interface Run {
  day: Day;
  length: number;
  rest: Run | null;
}

/** The most days that rise, in their order. Of two such runs, the one that starts later. */
function longestRise(days: readonly Day[]): Set<Day> {
  const runs: Run[] = [];
  for (const day of [...days].reverse()) {
    let rest: Run | null = null;
    for (const run of runs) if (run.day > day && run.length > (rest?.length ?? 0)) rest = run;
    runs.push({ day, length: (rest?.length ?? 0) + 1, rest });
  }
  runs.sort((one, other) => other.length - one.length || (one.day < other.day ? 1 : -1));
  const rise = new Set<Day>();
  for (let run = runs[0] ?? null; run; run = run.rest) rise.add(run.day);
  return rise;
}

/**
 * The days of a word's events, as far as they can be believed. One that is still to come, or out of
 * order with the rest, was given by a wrong clock. It becomes the last good day, or null if there
 * is none, so that it neither runs backward nor opens a gap that nobody lived through.
 */
export function believedDays(days: readonly Day[], today: Day): readonly (Day | null)[] {
  if (days.every((day, index) => day <= (days[index + 1] ?? today))) return days;
  const rise = longestRise([...new Set(days)].filter((day) => day <= today));
  let last: Day | null = null;
  return days.map((day) => (last = rise.has(day) && day > (last ?? '') ? day : last));
}
