import type { PlayedGames } from '../../../play/queries';
import type { Streaks } from '../../../play/streaks';
import { daysBetween, type Day } from '../../../values/calendar';
import { WORD_LENGTHS, type WordLength } from '../../../words/lexicon';
import { FIRST_DAILY } from './daily';
import { dailyStats, dailyStreaks, type DailyStats } from './daily-stats';
import type { Adivina } from '../types';

/** How the daily words stand, over every length. */
export interface DailyProgress {
  today: Day;
  streaks: Streaks;
  /** The lengths whose word of today is not finished. */
  pending: WordLength[];
  /** The tries of every daily word that was won. */
  winningTries: number[];
}

const winningTriesIn = (results: DailyStats['results']) =>
  Object.values(results).flatMap(({ won, tries }) => (won ? [tries] : []));

export function dailyProgress({ finished }: PlayedGames<Adivina>, today: Day): DailyProgress {
  const resultsOf = WORD_LENGTHS.map((length) => dailyStats(finished, length, today).results);
  return {
    today,
    streaks: dailyStreaks(finished, WORD_LENGTHS, today),
    pending: WORD_LENGTHS.filter((_, index) => !resultsOf[index]?.[today]),
    winningTries: resultsOf.flatMap(winningTriesIn),
  };
}

/** The same for the one daily word with tildes, which is pending at whatever length it has. */
export function tildesProgress({ finished }: PlayedGames<Adivina>, today: Day): DailyProgress {
  const { results, streaks } = dailyStats(finished, 'tildes', today);
  const pending = results[today] ? [] : [...WORD_LENGTHS];
  return { today, streaks, pending, winningTries: winningTriesIn(results) };
}

/** The first day is number 1. A computer whose date is set before it has no number. */
export const dailyNumber = (day: Day): number | null =>
  day < FIRST_DAILY ? null : daysBetween(FIRST_DAILY, day) + 1;
