import { wordsShownBy } from '../play/games';
import type { Game } from '../play/record';
import type { Entry } from '../words/entry';
import type { Lexicon } from '../words/lexicon';

export interface MetWord {
  word: string;
  entry: Entry | null;
}

/** Every word that a finished game has shown, the latest first. */
export function wordsMet(games: readonly Game[], lexicon: Lexicon): MetWord[] {
  const words = games.flatMap(wordsShownBy).map(({ word }) => word);
  return [...new Set(words.reverse())].map((word) => ({ word, entry: lexicon.meaning(word) }));
}
