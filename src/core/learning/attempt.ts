import * as v from 'valibot';
import { judge, type Judgement } from '../asking/judge';
import { isLetter } from '../asking/text';
import { CountSchema } from '../values/schema-parts';
import type { Lexicon } from '../words/lexicon';
import type { Grade } from './answers-and-marks';
import { sharesEnglish } from './choices';
import type { ReviewQuestion } from './question';

/** What has been given away of the word being asked. */
export const AttemptSchema = v.object({
  /** How many letters show, from the first. */
  revealed: CountSchema,
  isHinted: v.boolean(),
  hasHadAnotherTry: v.boolean(),
});

export type Attempt = v.InferOutput<typeof AttemptSchema>;

export const FRESH_ATTEMPT: Attempt = { revealed: 0, isHinted: false, hasHadAnotherTry: false };

/** The last letter is never given. */
export const hasHint = ({ revealed }: Attempt, answer: string): boolean =>
  revealed < [...answer].filter(isLetter).length - 1;

export const hinted = (attempt: Attempt, answer: string): Attempt =>
  hasHint(attempt, answer)
    ? { ...attempt, revealed: attempt.revealed + 1, isHinted: true }
    : attempt;

/** A character for each place of the answer: null while it is hidden. */
export function slotsOf({ revealed }: Attempt, answer: string): (string | null)[] {
  let letters = 0;
  return [...answer].map((character) =>
    !isLetter(character) || letters++ < revealed ? character : null,
  );
}

function judged(text: string, question: ReviewQuestion, lexicon: Lexicon) {
  const judgement = judge(text, question.wanted, { tildes: 'count', lexicon });
  const { kind, typed } = judgement;
  if (kind !== 'other-word')
    return { judgement, isReasonable: kind === 'also-fits' || kind === 'other-form' };
  const other = lexicon.meaning(typed);
  const isSynonym = question.sense && other && sharesEnglish(question.sense, other);
  return {
    judgement:
      isSynonym && question.kind === 'english'
        ? { ...judgement, kind: 'also-fits' as const }
        : judgement,
    isReasonable: Boolean(isSynonym) || typed.length === question.wanted.answer.length,
  };
}

/** A grade, or else the attempt as it goes on: a reasonable other word earns the initial, once. */
export function answered(
  attempt: Attempt,
  text: string,
  question: ReviewQuestion,
  lexicon: Lexicon,
): { judgement: Judgement } & ({ grade: Grade } | { attempt: Attempt }) {
  const { judgement, isReasonable } = judged(text, question, lexicon);
  const { kind } = judgement;
  if (kind === 'empty') return { judgement, attempt };
  if (kind === 'right') return { judgement, grade: attempt.isHinted ? 'helped' : 'right' };
  if (kind === 'tilde') return { judgement, grade: 'helped' };
  // A word that fits as well as the answer is never a failure.
  if (!isReasonable || (attempt.hasHadAnotherTry && kind !== 'also-fits'))
    return { judgement, grade: 'wrong' };
  const revealed = Math.max(attempt.revealed, Number(hasHint(attempt, question.wanted.answer)));
  return { judgement, attempt: { ...attempt, revealed, hasHadAnotherTry: true } };
}

/** A misspelt word is typed again before going on. */
export const needsRetyping = (judgement: Judgement | null): boolean =>
  judgement?.kind === 'slip' || judgement?.kind === 'tilde';
