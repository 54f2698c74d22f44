import { USUAL_TRIES } from '../../tiles/puzzle';
import type { Adivina, AdivinaSetup } from './types';
import type { Day } from '../../values/calendar';
import type { Game } from '../../play/record';
import type { WordLength } from '../../words/lexicon';
import { isLate } from './daily/puzzles';
import { choiceOf } from './level';
import { winStreaks, type Streaks } from '../../play/streaks';

export const CATEGORIES = ['300', '180', '60', 'free', 'daily', 'challenge'] as const;
export type Category = (typeof CATEGORIES)[number];

const BEST_TIMES = 3;

/** Null takes all. */
export interface StatsFilter {
  length: WordLength | null;
  category: Category | null;
}

export interface AdivinaStats {
  games: number;
  wins: number;
  withHints: number;
  streaks: Streaks;
  /** Wins in one try, in two, and so on. */
  winsByTries: number[];
  bestTimes: { word: string; elapsedMs: number; day: Day }[];
}

export function categoryOf({ mode, limit }: Pick<AdivinaSetup, 'mode' | 'limit'>): Category {
  if (mode === 'daily' || mode === 'challenge') return mode;
  return limit ? (String(limit) as Category) : 'free';
}

export function filterGames(games: readonly Game<Adivina>[], { length, category }: StatsFilter) {
  return games.filter(
    ({ state }) =>
      state.setup.mode !== 'variant' &&
      state.setup.mode !== 'list' &&
      (!length || state.secret.length === length) &&
      (!category || categoryOf(state.setup) === category),
  );
}

/** Hints and chosen words set no record, nor does a challenge, whose word the player may have set. */
const canSetRecord = ({ state }: Game<Adivina>) =>
  state.hints.length === 0 && !choiceOf(state.setup) && state.setup.mode !== 'challenge';

export function adivinaStats(all: readonly Game<Adivina>[], filter: StatsFilter): AdivinaStats {
  const games = filterGames(all, filter);
  const wins = games.filter(({ state }) => state.outcome === 'won');
  return {
    games: games.length,
    wins: wins.length,
    withHints: games.filter(({ state }) => state.hints.length > 0).length,
    streaks: winStreaks(
      games.filter((game) => !isLate(game)).map(({ state }) => state.outcome === 'won'),
    ),
    winsByTries: Array.from(
      { length: USUAL_TRIES },
      (_, index) => wins.filter(({ state }) => state.guesses.length === index + 1).length,
    ),
    bestTimes: wins
      .filter(canSetRecord)
      .sort((a, b) => a.record.elapsedMs - b.record.elapsedMs)
      .slice(0, BEST_TIMES)
      .map(({ record: { elapsedMs, startedOn }, state }) => ({
        word: state.setup.secrets[0],
        elapsedMs,
        day: startedOn,
      })),
  };
}

/** The best time at its length before this game, if the game beat it by a second that shows. */
export function beatenTime(finished: readonly Game<Adivina>[], id: string): number | null {
  const game = finished.find(({ record }) => record.id === id);
  if (!game) return null;
  const rivals = filterGames(finished, { length: null, category: null }).filter(
    (other) =>
      other.state.outcome === 'won' &&
      other.state.secret.length === game.state.secret.length &&
      canSetRecord(other),
  );
  const place = rivals.indexOf(game);
  if (place < 1) return null;
  const best = rivals
    .slice(0, place)
    .reduce((least, { record }) => Math.min(least, record.elapsedMs), Infinity);
  return Math.floor(game.record.elapsedMs / 1000) < Math.floor(best / 1000) ? best : null;
}
