import { duoOf } from './duo';
import { missesOf } from './rules';
import { USUAL_MISSES } from './secret';
import type { Ahorcado, Duo } from './types';
import type { Game } from '../../play/record';
import { winStreaks, type Streaks } from '../../play/streaks';

export interface AhorcadoStats {
  /** These four count one-player games alone. */
  games: number;
  wins: number;
  streaks: Streaks;
  winsByMisses: number[];
  duoRounds: number;
  /** How the last two-player round left the score. */
  lastDuo: Duo | null;
}

export function ahorcadoStats(games: readonly Game<Ahorcado>[]): AhorcadoStats {
  const states = games.map(({ state }) => state);
  const solo = states.filter(({ setup }) => setup.mode === 'solo');
  const duos = states.flatMap((state) => duoOf(state) ?? []);
  const missesInWins = solo.filter(({ outcome }) => outcome === 'won').map(missesOf);
  return {
    games: solo.length,
    wins: missesInWins.length,
    streaks: winStreaks(solo.map(({ outcome }) => outcome === 'won')),
    winsByMisses: Array.from(
      { length: USUAL_MISSES },
      (_, count) => missesInWins.filter((misses) => misses === count).length,
    ),
    duoRounds: duos.length,
    lastDuo: duos.at(-1) ?? null,
  };
}
