import type { Game } from '../../../play/record';
import { winStreaks, type Streaks } from '../../../play/streaks';
import type { WordLength } from '../../../words/lexicon';
import { isLate } from '../daily/puzzles';
import type { Adivina } from '../types';
import { VARIANTS, type VariantName } from './variants';

export interface VariantStats {
  games: number;
  wins: number;
  streaks: Streaks;
  /** Wins in one try, in two, and so on. */
  winsByTries: number[];
}

const isWon = ({ state }: Game<Adivina>) => state.outcome === 'won';

/** A null `length` takes all. */
export function variantStats(
  finished: readonly Game<Adivina>[],
  { variant, length }: { variant: VariantName; length: WordLength | null },
): VariantStats {
  const games = finished.filter(
    ({ state: { setup, secret } }) =>
      setup.mode === 'variant' &&
      setup.variant === variant &&
      (!length || secret.length === length),
  );
  const wins = games.filter(isWon);
  return {
    games: games.length,
    wins: wins.length,
    streaks: winStreaks(games.filter((game) => !isLate(game)).map(isWon)),
    winsByTries: Array.from(
      { length: VARIANTS[variant].tries },
      (_, index) => wins.filter(({ state }) => state.guesses.length === index + 1).length,
    ),
  };
}
