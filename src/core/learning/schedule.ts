import { FSRSAlgorithm, Rating, type FSRSState } from 'ts-fsrs';
import { addDays, daysBetween, type Day } from '../values/calendar';
import { earliestDay, latestDay } from '../values/timeline';
import type { Grade } from './answers-and-marks';
import { KNOWN_AFTER_DAYS, MOST_DAYS_AFTER_LAPSE, type STATUSES } from './limits';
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
  /** The stamp of its latest answer, or 0. */
  askedAt: number;
  /** The day on which it came as a new word. */
  taughtOn: Day | null;
  /** The stamp of its latest game or mark. */
  metAt: number;
  /** The days on which it became known and ceased to be, in turn. */
  turns: Day[];
}

// The algorithm alone, which takes gaps in days. The library's scheduler would count UTC days.
const fsrs = new FSRSAlgorithm({ enable_fuzz: false });
const RATINGS = { right: Rating.Good, helped: Rating.Hard, wrong: Rating.Again };

const kindOf = (event: WordEvent) => ('grade' in event ? 'answer' : event.type);
const bearsOnReview = (event: WordEvent) => !['found', 'note', 'taught'].includes(kindOf(event));

/** A word lost in a game, or found only with its definition, has been forgotten. */
function gradeOf(event: WordEvent, wasAsked: boolean): Grade | null {
  if ('grade' in event) return event.grade;
  return wasAsked && (event.type === 'missed' || event.type === 'helped') ? 'wrong' : null;
}

function memoryAfter(memory: FSRSState | null, gap: number, grade: Grade): FSRSState {
  const next = fsrs.next_state(memory, gap, RATINGS[grade]);
  // The algorithm forgives so much that a word could be known again on the day that it was lost.
  const most = grade === 'wrong' ? MOST_DAYS_AFTER_LAPSE : Infinity;
  return { ...next, stability: Math.min(next.stability, most) };
}

export function standingOf(word: string, trail: Trail, today: Day): Standing {
  let place: 'in' | 'known' | 'removed' | null = null;
  let memory: FSRSState | null = null;
  let askedOn: Day | null = null;
  let askedBy: Day | null = null;
  /** Zero when it is wanted at once. */
  let interval = 0;
  const turns: Day[] = [];

  for (const event of trail.filter(bearsOnReview)) {
    const [kind, day] = [kindOf(event), earliestDay(event)];
    const grade = gradeOf(event, memory !== null);
    if (grade) {
      // Only the days that surely passed: a wrong clock opens no gap.
      const gap: number = day && askedBy && day > askedBy ? daysBetween(askedBy, day) : 0;
      memory = memoryAfter(memory, gap, grade);
      interval = grade === 'wrong' ? 0 : fsrs.next_interval(memory.stability, gap);
      // A word that was held all along loses none of its gap; one learnt anew starts at the latest.
      const wasHeld: boolean = askedBy !== null && grade !== 'wrong';
      askedBy = !wasHeld ? latestDay(event) : gap > 0 ? day : askedBy;
      askedOn = day;
      if (place === null || grade === 'wrong') place = 'in';
    } else if (kind === 'known' || kind === 'removed') {
      place = kind;
    } else if (kind !== 'listed' || place === null || place === 'removed') {
      // A list that is edited and sent again does not restart the words that it had.
      place = 'in';
      interval = 0;
    }
    const isKnown = place === 'known' || (place === 'in' && interval >= KNOWN_AFTER_DAYS);
    if (isKnown !== (turns.length % 2 === 1)) turns.push(day ?? latestDay(event) ?? today);
  }

  const recalledOn = interval > 0 ? askedOn : null;
  const taught = trail.find((event) => kindOf(event) === 'taught');
  const unknown = place === 'in' ? 'learning' : 'met';
  return {
    word,
    status: turns.length % 2 === 1 ? 'known' : unknown,
    due: place !== 'in' ? null : recalledOn ? addDays(recalledOn, interval) : today,
    isNew: memory === null,
    askedAt: trail.reduce((latest, at) => ('grade' in at ? Math.max(latest, at.stamp) : latest), 0),
    taughtOn: taught ? (earliestDay(taught) ?? latestDay(taught) ?? today) : null,
    metAt: trail.reduce(
      (latest, event) => (['answer', 'note'].includes(kindOf(event)) ? latest : event.stamp),
      0,
    ),
    turns,
  };
}

export const isDue = ({ due }: Standing, today: Day): boolean => due !== null && due <= today;
