import { isOnTime, type DailyPlay } from '../../../play/daily';
import type { Game } from '../../../play/record';
import { WORD_LENGTHS } from '../../../words/lexicon';
import type { Adivina } from '../types';

export const puzzleName = (series: number | 'tildes'): string => `adivina-${series}`;

export const daily: DailyPlay<Adivina> = {
  puzzles: [...WORD_LENGTHS, 'tildes' as const].map(puzzleName),
  standing({ setup, secret, guesses, outcome }) {
    if (!('day' in setup) || !setup.day) return null;
    return {
      puzzle: puzzleName(setup.mode === 'variant' ? 'tildes' : secret.length),
      day: setup.day,
      state: outcome === null ? 'begun' : outcome === 'won' ? 'won' : 'lost',
      score: guesses.length,
    };
  },
};

/** A daily word played after its date. It touches no streak. */
export function isLate(game: Game<Adivina>): boolean {
  const standing = daily.standing(game.state);
  return standing !== null && !isOnTime(game, standing.day);
}
