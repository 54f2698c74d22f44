import { addDays, daysBetween, type Day } from '../values/calendar';
import type { Entry } from '../words/entry';
import { fold, normalize } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { bareLetters } from './bare-letters';
import type { Listed } from './answers-and-marks';
import { isDue, type Standing, type Status } from './schedule';
import { dealDue } from './dealing';
import { remarksIn, type Trail } from './trails';

export interface TrackedWord {
  standing: Standing;
  trail: Trail;
}

export interface MyWord extends Listed {
  word: string;
  /** Its own, or that of the word that it is a form of. */
  entry: Entry | null;
  note: string;
  status: Status;
  due: Day | null;
  isDue: boolean;
}

export interface WordFilter {
  text: string;
  status: Status | 'due' | null;
  list: string | null;
}

export interface Overview {
  counts: Record<Status, number>;
  due: number;
  /** How many of those the next sitting takes. */
  sitting: number;
  /** The first later day with a word to review. */
  nextDay: Day | null;
  known: { day: Day; count: number }[];
}

export const myWord = ({ standing, trail }: TrackedWord, lexicon: Lexicon, today: Day): MyWord => ({
  word: standing.word,
  entry: lexicon.meaning(standing.word),
  ...remarksIn(trail),
  status: standing.status,
  due: standing.due,
  isDue: isDue(standing, today),
});

/** The latest met first. Words that hold the text come before those whose meaning or note does. */
export function findWords(
  words: readonly TrackedWord[],
  { text, status, list }: WordFilter,
  lexicon: Lexicon,
  today: Day,
): TrackedWord[] {
  const kept = words
    .filter(({ standing }) =>
      status === 'due' ? isDue(standing, today) : status === null || standing.status === status,
    )
    .filter(({ trail }) => list === null || trail.some((at) => 'list' in at && at.list === list))
    .sort((one, other) => other.standing.metAt - one.standing.metAt);
  // An n stands for an ñ too, since many keyboards lack one.
  const plain = normalize(text).includes('ñ') ? (any: string) => fold(normalize(any)) : bareLetters;
  const wanted = plain(text.trim());
  if (wanted === '') return kept;

  const holds = (within = '') => plain(within).includes(wanted);
  const isAbout = (tracked: TrackedWord) => {
    const { entry, written, clue, note } = myWord(tracked, lexicon, today);
    return [entry?.word, entry?.definition, written, clue, note].some((part) => holds(part));
  };
  return [
    ...new Set([...kept.filter(({ standing }) => holds(standing.word)), ...kept.filter(isAbout)]),
  ];
}

const CHART = { leastDays: 7, mostPoints: 30 };

/** Evenly spaced days, from before the first word was known until today. */
export function knownOverTime(standings: readonly Standing[], today: Day): Overview['known'] {
  const changes = standings.flatMap(({ turns }) =>
    turns.map((day, index) => ({ day, by: index % 2 === 0 ? 1 : -1 })),
  );
  const first = changes.reduce((earliest, { day }) => (day < earliest ? day : earliest), today);
  const span = Math.max(CHART.leastDays, daysBetween(first, today) + 1);
  const step = Math.ceil(span / CHART.mostPoints);
  const steps = Math.ceil(span / step);
  return Array.from({ length: steps + 1 }, (_, index) => {
    const day = addDays(today, (index - steps) * step);
    return { day, count: changes.reduce((sum, at) => (at.day <= day ? sum + at.by : sum), 0) };
  });
}

export const nextReviewDay = (standings: readonly Standing[], today: Day): Day | null =>
  standings.reduce<Day | null>(
    (first, { due }) => (due !== null && due > today && (!first || due < first) ? due : first),
    null,
  );

export function overviewOf(standings: readonly Standing[], today: Day): Overview {
  const counts = { met: 0, learning: 0, known: 0 };
  for (const { status } of standings) counts[status]++;
  const { words, waiting } = dealDue(standings, today);
  return {
    counts,
    due: waiting,
    sitting: words.length,
    nextDay: nextReviewDay(standings, today),
    known: knownOverTime(standings, today),
  };
}
