import { daysBetween, type Day } from '../values/calendar';
import type { Game, GameTypes } from './record';

export const FIRST_DAILY: Day = '2026-12-01';

/** Today always is, even on a computer whose date is set before the first day. */
export function isPlayableDay(day: Day, today: Day): boolean {
  return day === today || (day >= FIRST_DAILY && day < today);
}

/** The first day is number 1. A computer whose date is set before it has no number. */
export const dailyNumber = (day: Day): number | null =>
  day < FIRST_DAILY ? null : daysBetween(FIRST_DAILY, day) + 1;

/** How a game of a day's puzzle stands. */
export interface DailyStanding {
  puzzle: string;
  day: Day;
  /** `won` keeps the streak, if the game was played on its day. */
  state: 'won' | 'lost' | 'begun';
  /** The figure that its card shows, such as tries or right answers. */
  score: number;
}

/** For a game that has puzzles of the day. */
export interface DailyPlay<T extends GameTypes = GameTypes> {
  /** Their names, which no other game uses. Each has one puzzle a day. */
  puzzles: readonly string[];
  /** Null for any other game. */
  standing(state: T['state']): DailyStanding | null;
}

export interface DailyResult extends Pick<DailyStanding, 'state' | 'score'> {
  id: string;
  /** Begun and ended on its own date. */
  onTime: boolean;
}

export type ResultsByDay = Partial<Record<Day, DailyResult>>;
export type ResultsByPuzzle = Record<string, ResultsByDay>;

export const isOnTime = ({ record: { startedOn, playedOn = startedOn } }: Game, day: Day) =>
  startedOn === day && playedOn === day;

/** Of several games of one puzzle and day, the first counts. */
export function dailyResults<T extends GameTypes>(
  daily: DailyPlay<T>,
  games: readonly Game<T>[],
): ResultsByPuzzle {
  const results: ResultsByPuzzle = Object.fromEntries(daily.puzzles.map((name) => [name, {}]));
  for (const game of games) {
    const standing = daily.standing(game.state);
    const days = standing && results[standing.puzzle];
    if (!days) continue;
    const { day, state, score } = standing;
    days[day] ??= { id: game.record.id, state, score, onTime: isOnTime(game, day) };
  }
  return results;
}

export const isFinished = (result: DailyResult | undefined): boolean =>
  result !== undefined && result.state !== 'begun';

export const keepsItsDay = (result: DailyResult | undefined): boolean =>
  result?.state === 'won' && result.onTime;
