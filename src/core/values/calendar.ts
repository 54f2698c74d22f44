/** A calendar date, YYYY-MM-DD. It has no time zone, so its arithmetic ignores clock changes. */
export type Day = string;

const DAY_MS = 86_400_000;

/** Every stored record has one, so only a day that some month lacks takes the slow check. */
export function isDay(text: string): boolean {
  if (/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/.test(text)) return true;
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The date on the wall where the computer is, at that instant. */
export function localDay(instant: Date): Day {
  const wall = Date.UTC(instant.getFullYear(), instant.getMonth(), instant.getDate());
  return new Date(wall).toISOString().slice(0, 10);
}

/** Rounded up. A day on which the clocks change is an hour longer or shorter. */
export function minutesToMidnight(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

export function firstOfMonth(day: Day, monthsLater = 0): Day {
  const date = new Date(`${day.slice(0, 7)}-01`);
  date.setUTCMonth(date.getUTCMonth() + monthsLater);
  return date.toISOString().slice(0, 10);
}

/** The days of a month, and how many places stay empty before them in a week that starts on Monday. */
export function monthOf(day: Day): { blanks: number; days: Day[] } {
  const first = firstOfMonth(day);
  const length = daysBetween(first, firstOfMonth(day, 1));
  return {
    blanks: (new Date(first).getUTCDay() + 6) % 7,
    days: Array.from({ length }, (_, index) => addDays(first, index)),
  };
}
