import { fold } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { bareLetters } from './bare-letters';
import { keyOf } from './key';

export type Likeness = 'same' | 'misspelt' | 'other-word' | 'different';

const ARTICLE = /^(?:el|la|los|las|un|una) /;

/** The punctuation inside a phrase is not asked for. */
const wordsOf = (text: string) => keyOf(text).replace(/[^\p{L}\p{N}]+/gu, ' ');

/** `misspelt` differs only in its tildes, or by an n for an ñ that makes no other word. */
export function compare(typed: string, answer: string, lexicon: Lexicon): Likeness {
  const wanted = wordsOf(answer);
  const given = ARTICLE.test(wanted) ? wordsOf(typed) : wordsOf(typed).replace(ARTICLE, '');
  if (given === wanted) return 'same';
  if (fold(given) === fold(wanted)) return 'misspelt';
  if (given.length === wanted.length && lexicon.accepts(fold(given))) return 'other-word';
  return bareLetters(given) === bareLetters(wanted) ? 'misspelt' : 'different';
}
