import { accept, refuse, type Decision } from '../../../values/decision';
import { fold, normalize } from '../../../words/letters';
import { isWordLength, type Lexicon } from '../../../words/lexicon';
import { unknownWord } from '../../../words/unknown-word';
import { encodeChallenge, FURTHEST_TILDE, type Challenge } from './challenge-code';
import type { TimeLimit } from '../limits';
import type { Adivina } from '../types';

export interface CreatedChallenge {
  code: string;
  /** As it will be revealed. */
  word: string;
  isInflected: boolean;
}

/** Which vowel has the tilde, counting from the end; 0 for none. */
function tildePlace(spelling: string): number {
  const vowels = spelling.match(/[aeiouáéíóúü]/g) ?? [];
  return vowels.reverse().findIndex((vowel) => /[áéíóú]/.test(vowel)) + 1;
}

/** How letters are read when nothing says which spelling is meant. */
export const usualSpelling = (word: string, lexicon: Lexicon): string =>
  lexicon.secret(word)?.word ?? lexicon.spellings(word)[0] ?? word;

export function secretOf({ word, tilde }: Challenge, lexicon: Lexicon): string {
  const spellings = tilde === undefined ? [] : lexicon.spellings(word);
  return (
    spellings.find((spelling) => tildePlace(spelling) === tilde) ?? usualSpelling(word, lexicon)
  );
}

/** Only an unusual spelling is marked, so that the first release opens every other code. */
export function codeFor(spelling: string, limit: TimeLimit, lexicon: Lexicon): string {
  const [word, tilde] = [fold(spelling), tildePlace(spelling)];
  const isMarked = spelling !== usualSpelling(word, lexicon) && tilde <= FURTHEST_TILDE;
  return encodeChallenge(isMarked ? { word, limit, tilde } : { word, limit });
}

/** Whether it is a plural, a conjugated form or the like, which the game itself never sets. */
export function isInflected(spelling: string, lexicon: Lexicon): boolean {
  const form = lexicon.meaning(spelling)?.word ?? lexicon.dictionaryForms(spelling)[0] ?? spelling;
  return fold(form) !== fold(spelling);
}

export function createChallenge(
  typed: string,
  limit: TimeLimit,
  lexicon: Lexicon,
): Decision<CreatedChallenge, Adivina['refusal']> {
  const spelled = normalize(typed.trim());
  const letters = fold(spelled);
  if (!isWordLength(letters.length)) return refuse({ reason: 'challenge-length' });
  if (!lexicon.accepts(letters)) {
    return refuse(unknownWord(letters, lexicon, (offer) => isWordLength(offer.length)));
  }
  // «Sabana» is a word that people know; «numero» is «número» typed in a hurry.
  const isMeant =
    lexicon.spellings(letters).includes(spelled) &&
    (spelled !== letters || lexicon.familiarity(spelled) > 0);
  const word = isMeant ? spelled : usualSpelling(letters, lexicon);
  return accept({
    code: codeFor(word, limit, lexicon),
    word,
    isInflected: isInflected(word, lexicon),
  });
}
