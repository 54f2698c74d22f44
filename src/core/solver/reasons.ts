import { breaks } from '../tiles/facts';
import type { Clues } from './clues';
import { GOOD_SKILL } from './grades';
import type { Form } from '../words/coach-lists';
import type { Reason } from './report';

/** With more equally likely words than this, a guess is about letters and not about winning. */
const WORTH_AIMING = 12;

export interface GradedGuess {
  word: string;
  /** Undefined when the word is not in the pool. */
  form: Form | undefined;
  earlier: readonly string[];
  clues: Clues;
  /** The best known first. */
  possible: readonly Form[];
  skill: number;
}

/** The glossary gives no topic for this word, which fits all else, so it may well be on topic. */
export const mayBeOnTopic = (form: Form, clues: Clues): boolean =>
  !clues.defined && !clues.fits(form) && form.topics.length === 0 && clues.fitsLetters(form.word);

export function reasonFor({ word, form, earlier, clues, possible, skill }: GradedGuess): Reason {
  if (clues.defined) return { kind: word === clues.defined ? 'defined' : 'not-defined' };
  const tried = earlier.join('');
  const newLetters = new Set([...word].filter((letter) => !tried.includes(letter))).size;
  if (clues.facts.length === 0 && !clues.topic) return { kind: 'opening', newLetters };

  if (form && clues.fits(form)) {
    const topFame = possible[0]?.fame;
    const among = possible.filter(({ fame }) => fame === topFame).length;
    if (possible.length === 1) return { kind: 'only-word' };
    if (among > WORTH_AIMING) return { kind: 'fitting', newLetters };
    if (form.fame !== topFame) return { kind: 'less-known' };
    return among === 1 ? { kind: 'likeliest' } : { kind: 'equal-chance', among };
  }
  if (form && mayBeOnTopic(form, clues)) return { kind: 'topic-unknown' };

  const facts = clues.facts.filter((fact) => breaks(word, fact));
  if (facts.length === 0 && !form) return { kind: 'not-a-form' };
  if (skill >= GOOD_SKILL) return { kind: 'probe', newLetters };
  if (facts.length === 0 && clues.topic) return { kind: 'off-topic', topic: clues.topic };
  return { kind: 'ignored', facts };
}
