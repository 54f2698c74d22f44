import type { Adivina } from './types';
import type { Day } from '../../values/calendar';
import type { Game } from '../../play/games';
import type { WordLength } from '../../words/lexicon';
import { dayStreaks, type Streaks } from '../../play/streaks';

export interface DailyResult {
  id: string;
  won: boolean;
  tries: number;
  /** Begun on its own date, and so part of the streak. */
  onTime: boolean;
}

export interface DailyStats {
  results: Record<Day, DailyResult>;
  streaks: Streaks;
}

/** `games` are oldest first. When two computers both played a day, the first attempt stands. */
export function dailyStats(
  games: readonly Game<Adivina>[],
  length: WordLength,
  today: Day,
): DailyStats {
  const results: Record<Day, DailyResult> = {};
  for (const { record, state } of games) {
    if (state.setup.mode !== 'daily' || state.secret.length !== length) continue;
    const { day } = state.setup;
    results[day] ??= {
      id: record.id,
      won: state.outcome === 'won',
      tries: state.guesses.length,
      onTime: record.startedOn === day,
    };
  }
  const counted = Object.entries(results).filter(([, { onTime }]) => onTime);
  return {
    results,
    streaks: dayStreaks(new Map(counted.map(([day, { won }]) => [day, won])), today),
  };
}
