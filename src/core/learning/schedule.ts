import { FSRSAlgorithm, Rating, type FSRSState } from 'ts-fsrs';
import { addDays, daysBetween, type Day } from '../values/calendar';
import { earliestDay, latestDay } from '../values/timeline';
import { KNOWN_AFTER_DAYS, type STATUSES } from './limits';
import type { Trail, WordEvent } from './trails';

export type Status = (typeof STATUSES)[number];

/** Where a word stands today. It is derived from its trail, and never stored. */
export interface Standing {
  word: string;
  status: Status;
  /** Null unless it is in the review. */
  due: Day | null;
  /** It has never been asked. */
  isNew: boolean;
  /** The day on which it was last recalled, unless it has been missed since. */
  recalledOn: Day | null;
  /** The stamp of its latest game or mark. */
  metAt: number;
  /** The days on which it became known and ceased to be, in turn. */
  turns: Day[];
}

// The algorithm alone, which takes gaps in days. The library's scheduler would count UTC days.
const fsrs = new FSRSAlgorithm({ enable_fuzz: false });
const RATINGS = { right: Rating.Good, helped: Rating.Hard, wrong: Rating.Again };

const kindOf = (event: WordEvent) => ('grade' in event ? 'answer' : event.type);
const bearsOnReview = (event: WordEvent) => kindOf(event) !== 'found' && kindOf(event) !== 'note';

export function standingOf(word: string, trail: Trail, today: Day): Standing {
  let place: 'in' | 'known' | 'removed' | null = null;
  let memory: FSRSState | null = null;
  let askedOn: Day | null = null;
  let askedBy: Day | null = null;
  /** Zero when it is wanted at once. */
  let interval = 0;
  const turns: Day[] = [];

  for (const event of trail.filter(bearsOnReview)) {
    const day = earliestDay(event);
    if ('grade' in event) {
      // Only the days that surely passed: a wrong clock opens no gap.
      const gap: number = day && askedBy && day > askedBy ? daysBetween(askedBy, day) : 0;
      memory = fsrs.next_state(memory, gap, RATINGS[event.grade]);
      interval = event.grade === 'wrong' ? 0 : fsrs.next_interval(memory.stability, gap);
      // A word that was held all along loses none of its gap; one learnt anew starts at the latest.
      const wasHeld: boolean = askedBy !== null && event.grade !== 'wrong';
      askedBy = !wasHeld ? latestDay(event) : gap > 0 ? day : askedBy;
      askedOn = day;
      place ??= 'in';
    } else if (event.type === 'known' || event.type === 'removed') {
      place = event.type;
    } else if (event.type !== 'listed' || place === null || place === 'removed') {
      // A list that is edited and sent again does not restart the words that it had.
      place = 'in';
      interval = 0;
    }
    const isKnown = place === 'known' || (place === 'in' && interval >= KNOWN_AFTER_DAYS);
    if (isKnown !== (turns.length % 2 === 1)) turns.push(day ?? latestDay(event) ?? today);
  }

  const recalledOn = interval > 0 ? askedOn : null;
  const unknown = place === 'in' ? 'learning' : 'met';
  return {
    word,
    status: turns.length % 2 === 1 ? 'known' : unknown,
    due: place !== 'in' ? null : recalledOn ? addDays(recalledOn, interval) : today,
    isNew: memory === null,
    recalledOn,
    metAt: trail.reduce(
      (latest, event) => (['answer', 'note'].includes(kindOf(event)) ? latest : event.stamp),
      0,
    ),
    turns,
  };
}

export const isDue = ({ due }: Standing, today: Day): boolean => due !== null && due <= today;
