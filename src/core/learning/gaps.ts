import { normalize } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { bareLetters } from './bare-letters';

/** Stands for the answer in a clue. */
export const GAP = '\u2423';

const WORDS = /[\p{L}\p{M}\p{N}]+/gu;
/** Shorter parts of a phrase, such as «de», tell nothing. */
const TELLING_LENGTH = 4;

/** Blanks the answer, its forms and the words that hold it, such as «barcos» and «desembarco». */
export function withGaps(text: string, answer: string, lexicon: Lexicon): string {
  const formsOf = (word: string) =>
    [word, ...lexicon.dictionaryForms(normalize(word))].map(bareLetters);
  const parts = answer.match(WORDS) ?? [];
  const long = parts.filter((part) => part.length >= TELLING_LENGTH);
  const own = (long.length > 0 ? long : parts).flatMap(formsOf);
  const stems = long.map(bareLetters);
  const tells = (form: string) => own.includes(form) || stems.some((stem) => form.includes(stem));
  return text.replace(WORDS, (token) => (formsOf(token).some(tells) ? GAP : token));
}

export const saysSomething = (gapped: string): boolean => /[^\s\p{P}\u2423]/u.test(gapped);
