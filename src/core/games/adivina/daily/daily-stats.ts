import type { PlayedGames } from '../../../play/queries';
import type { Game } from '../../../play/record';
import { dayStreaks, type Streaks } from '../../../play/streaks';
import type { Day } from '../../../values/calendar';
import type { DailySeries } from '../../../words/lexicon';
import type { Adivina } from '../types';

export interface DailyResult {
  id: string;
  won: boolean;
  tries: number;
  /** Begun and ended on its own date, and so part of the streak. */
  onTime: boolean;
}

export interface DailyStats {
  results: Record<Day, DailyResult>;
  streaks: Streaks;
}

export interface DailyOverview extends DailyStats {
  today: Day;
  /** The ids of the games left half played. */
  unfinished: Record<Day, string>;
}

export const dayOf = ({ state: { setup } }: Game<Adivina>): Day | null =>
  ('day' in setup && setup.day) || null;

const seriesOf = ({ state: { setup, secret } }: Game<Adivina>) =>
  setup.mode === 'variant' ? setup.variant : secret.length;

/** A daily word played after its date. It touches no streak. */
export function isLate(game: Game<Adivina>): boolean {
  const { startedOn, playedOn = startedOn } = game.record;
  const day = dayOf(game);
  return day !== null && (startedOn !== day || playedOn !== day);
}

function byDay(games: readonly Game<Adivina>[], series: DailySeries): Map<Day, Game<Adivina>> {
  const first = new Map<Day, Game<Adivina>>();
  for (const game of games) {
    const day = dayOf(game);
    if (day && seriesOf(game) === series && !first.has(day)) first.set(day, game);
  }
  return first;
}

/** Days in a row on which a daily word of one of these series was won on its own date. */
export function dailyStreaks(
  games: readonly Game<Adivina>[],
  anyOf: readonly DailySeries[],
  today: Day,
): Streaks {
  const won = new Map<Day, boolean>();
  for (const [day, game] of anyOf.flatMap((series) => [...byDay(games, series)])) {
    if (!isLate(game)) won.set(day, won.get(day) === true || game.state.outcome === 'won');
  }
  // While another length is still to play, a loss today has not yet broken the run.
  const canStillWin = anyOf.some((series) => !byDay(games, series).has(today));
  if (canStillWin && !won.get(today)) won.delete(today);
  return dayStreaks(won, today);
}

/** `games` are oldest first. */
export function dailyStats(
  games: readonly Game<Adivina>[],
  series: DailySeries,
  today: Day,
): DailyStats {
  const results: Record<Day, DailyResult> = {};
  for (const [day, game] of byDay(games, series)) {
    const { outcome, guesses } = game.state;
    const won = outcome === 'won';
    results[day] = { id: game.record.id, won, tries: guesses.length, onTime: !isLate(game) };
  }
  return { results, streaks: dailyStreaks(games, [series], today) };
}

export function dailyOverview(
  { finished, unfinished }: PlayedGames<Adivina>,
  series: DailySeries,
  today: Day,
): DailyOverview {
  const begun = [...byDay(unfinished, series)].map(
    ([day, { record }]) => [day, record.id] as const,
  );
  return { ...dailyStats(finished, series, today), today, unfinished: Object.fromEntries(begun) };
}
