import { duoOf } from './duo';
import { missesOf } from './rules';
import { MAX_MISSES } from './secret';
import type { Ahorcado, Duo } from './types';
import { recordsAfter, type WordRecord } from '../cazaletras/records';
import type { Cazaletras, CazaletrasSetup } from '../cazaletras/types';
import type { Game } from '../../play/games';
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

export interface CazaletrasStats {
  matches: number;
  words: number;
  records: WordRecord[];
  lastSetup: CazaletrasSetup | null;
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
      { length: MAX_MISSES },
      (_, count) => missesInWins.filter((misses) => misses === count).length,
    ),
    duoRounds: duos.length,
    lastDuo: duos.at(-1) ?? null,
  };
}

export function cazaletrasStats(games: readonly Game<Cazaletras>[]): CazaletrasStats {
  const matches = games.map(({ state }) => state);
  return {
    matches: matches.length,
    words: matches.flatMap(({ turns }) => turns).filter(({ word }) => word).length,
    records: matches.reduce<WordRecord[]>(recordsAfter, []),
    lastSetup: matches.at(-1)?.setup ?? null,
  };
}
