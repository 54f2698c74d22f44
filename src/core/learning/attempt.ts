import type { Lexicon } from '../words/lexicon';
import { compare } from './compare';
import { isLetter, type Question } from './question';
import { keyOf } from './key';
import type { Grade } from './answers-and-marks';

export type ReviewAction = { type: 'answer'; text: string } | { type: 'hint' | 'giveUp' | 'next' };

export interface Outcome {
  grade: Grade;
  /** Empty when the player gave up. */
  typed: string;
  isMisspelt: boolean;
}

/** One question, from its showing to its grade. */
export interface Attempt {
  question: Question;
  /** How many letters show, from the first. */
  revealed: number;
  isHinted: boolean;
  /** The other real word that earned a second try. */
  otherWord: string | null;
  outcome: Outcome | null;
}

export const attemptAt = (question: Question): Attempt => ({
  question,
  revealed: 0,
  isHinted: false,
  otherWord: null,
  outcome: null,
});

/** The last letter is never given. */
export const hasHint = ({ question, revealed }: Attempt): boolean =>
  revealed < [...question.answer].filter(isLetter).length - 1;

/** A character for each place of the answer: null while it is hidden. */
export function slotsOf({ question, revealed }: Attempt): (string | null)[] {
  let letters = 0;
  return [...question.answer].map((character) =>
    !isLetter(character) || letters++ < revealed ? character : null,
  );
}

function answered(attempt: Attempt, text: string, lexicon: Lexicon): Attempt {
  const typed = keyOf(text);
  if (typed === '') return attempt;
  const likeness = compare(typed, attempt.question.answer, lexicon);
  if (likeness === 'other-word' && attempt.otherWord === null) {
    const revealed = attempt.revealed === 0 && hasHint(attempt) ? 1 : attempt.revealed;
    return { ...attempt, otherWord: typed, revealed };
  }
  const isMisspelt = likeness === 'misspelt';
  const ifRecalled = isMisspelt || attempt.isHinted ? 'helped' : 'right';
  const grade = likeness === 'same' || isMisspelt ? ifRecalled : 'wrong';
  return { ...attempt, outcome: { grade, typed, isMisspelt } };
}

/** The same attempt when the action changes nothing. */
export function advance(attempt: Attempt, action: ReviewAction, lexicon: Lexicon): Attempt {
  if (attempt.outcome) return attempt;
  switch (action.type) {
    case 'answer':
      return answered(attempt, action.text, lexicon);
    case 'hint':
      return hasHint(attempt)
        ? { ...attempt, revealed: attempt.revealed + 1, isHinted: true }
        : attempt;
    case 'giveUp':
      return { ...attempt, outcome: { grade: 'wrong', typed: '', isMisspelt: false } };
    case 'next':
      return attempt;
  }
}
