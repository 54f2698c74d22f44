import * as v from 'valibot';
import { believedDays } from './believed-days';
import type { Day } from './calendar';
import { groupBy } from './group-by';
import { CountSchema, DaySchema, textUpTo } from './schema-parts';

/** What a record of something that happened says of when. */
export const DATED_ENTRIES = {
  /** Rises with every record of one computer, whatever its clock does. */
  stamp: CountSchema,
  /** The computer whose clock gave the day. */
  origin: v.exactOptional(textUpTo(40)),
  day: DaySchema,
};

export interface Dated {
  stamp: number;
  origin?: string;
  day: Day;
  /** Set when a wrong clock gave the day: the good days around it, if there are any. */
  between?: { after: Day | null; before: Day | null };
}

/** The first day on which it may have happened. */
export const earliestDay = ({ day, between }: Dated): Day | null => (between ? between.after : day);

/** The last day on which it may have happened. */
export const latestDay = ({ day, between }: Dated): Day | null => (between ? between.before : day);

function withDoubts<Event extends Dated>(log: readonly Event[], today: Day): readonly Event[] {
  const believed = believedDays(
    log.map(({ day }) => day),
    today,
  );
  if (believed.every(Boolean)) return log;
  const befores: (Day | null)[] = [];
  for (let index = log.length - 1, before: Day | null = null; index >= 0; index--) {
    if (believed[index]) before = log[index]?.day ?? null;
    befores[index] = before;
  }
  let after: Day | null = null;
  return log.map((event, index) => {
    if (!believed[index]) return { ...event, between: { after, before: befores[index] ?? null } };
    after = event.day;
    return event;
  });
}

/**
 * Events in the order in which they happened. Each computer's own keep the order of its log, and
 * those of several are put together by their believed days, since stamps from two computers do not
 * compare once either clock has been wrong.
 */
export function timeline<Event extends Dated>(
  events: readonly Event[],
  today: Day,
): readonly Event[] {
  const inOrder = [...events].sort((one, other) => one.stamp - other.stamp);
  const logs = groupBy(inOrder, ({ origin }) => origin);
  const all = [...logs.values()].flatMap((log) => withDoubts(log, today));
  if (logs.size < 2) return all;
  const dayOf = (event: Event) => earliestDay(event) ?? latestDay(event) ?? today;
  return all.sort((one, other) => {
    const [day, otherDay] = [dayOf(one), dayOf(other)];
    return day === otherDay ? one.stamp - other.stamp : day < otherDay ? -1 : 1;
  });
}
