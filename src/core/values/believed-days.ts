import type { Day } from './calendar';

/** The game did not exist before this year, so an earlier date is a clock that was reset. */
const EARLIEST_DAY = '2026-01-01';

/** For each value, the length of the longest run that ends with it and never falls. */
function riseLengths(values: readonly number[]): number[] {
  const lowestEnds: number[] = [];
  return values.map((value) => {
    let [low, high] = [0, lowestEnds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((lowestEnds[middle] ?? 0) <= value) low = middle + 1;
      else high = middle;
    }
    lowestEnds[low] = value;
    return low + 1;
  });
}

/** Which values are on every longest run. Of rival starts, the highest is the one with no false gap. */
function onLongestRise(values: readonly number[]): boolean[] {
  const ending = riseLengths(values);
  const starting = riseLengths(values.map((value) => -value).reverse()).reverse();
  const longest = ending.reduce((most, length) => Math.max(most, length), 0);
  const rivals = new Map<number, number[]>();
  ending.forEach((place, index) => {
    if (place + (starting[index] ?? 0) - 1 < longest) return;
    rivals
      .set(place, rivals.get(place) ?? [])
      .get(place)
      ?.push(index);
  });
  const sure = new Set(
    [...rivals].flatMap(([place, indexes]) =>
      indexes.length === 1 || place === 1 ? indexes.slice(0, 1) : [],
    ),
  );
  return values.map((_, index) => sure.has(index));
}

/**
 * Which of one computer's days, in the order of its log, a right clock gave. A day is not believed
 * if it is still to come, is before the game's time, or is out of order with most of the others.
 */
export function believedDays(days: readonly Day[], today: Day): boolean[] {
  const isPossible = (day: Day) => day <= today && (day >= EARLIEST_DAY || today < EARLIEST_DAY);
  // A sitting of a hundred answers is one reading of the clock, and no more to be trusted.
  const readings: number[] = [];
  let last: Day | null = null;
  const readingOf = days.map((day) => {
    if (!isPossible(day)) return -1;
    if (day !== last) readings.push(Date.parse((last = day)));
    return readings.length - 1;
  });
  const isSure = onLongestRise([...readings, Date.parse(today)]);
  return readingOf.map((reading) => isSure[reading] ?? false);
}
