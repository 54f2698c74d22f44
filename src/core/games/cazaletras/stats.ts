import type { Game } from '../../play/record';
import type { Lexicon } from '../../words/lexicon';
import { peoplesWords, recordsOf, type WordRecord } from './record-words';
import type { Cazaletras, CazaletrasSetup } from './types';

export interface CazaletrasStats {
  matches: number;
  /** Played by people. */
  words: number;
  records: WordRecord[];
  lastSetup: CazaletrasSetup | null;
}

export function cazaletrasStats(
  games: readonly Game<Cazaletras>[],
  lexicon: Lexicon,
): CazaletrasStats {
  const matches = games.map(({ state }) => state);
  return {
    matches: matches.length,
    words: matches.flatMap(peoplesWords).length,
    records: recordsOf(matches, lexicon),
    lastSetup: matches.at(-1)?.setup ?? null,
  };
}
