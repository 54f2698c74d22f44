import { fold } from './letters';
import type { Lexicon } from './lexicon';

const MOST_OFFERS = 2;

/** Why a word does not count, in any game. */
export interface UnknownWord {
  reason: 'unknown-word';
  word: string;
  hasPronoun: boolean;
  /** Spellings that sound the same. No secret is at hand here, so none can be given away. */
  offers: string[];
}

/** `isPlayable` keeps an offer to what the game would take, such as words of one length. */
export function unknownWord(
  word: string,
  lexicon: Pick<Lexicon, 'verbWithPronoun' | 'soundAlikes'>,
  isPlayable: (spelling: string) => boolean,
): UnknownWord {
  const hasPronoun = lexicon.verbWithPronoun(fold(word)) !== null;
  const offers = hasPronoun ? [] : lexicon.soundAlikes(fold(word)).filter(isPlayable);
  return { reason: 'unknown-word', word, hasPronoun, offers: offers.slice(0, MOST_OFFERS) };
}
