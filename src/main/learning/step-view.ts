import type { Judgement } from '../../core/asking/judge';
import type { Grade } from '../../core/learning/answers-and-marks';
import { hasHint, needsRetyping, slotsOf } from '../../core/learning/attempt';
import { myWord } from '../../core/learning/my-words';
import type { ReviewQuestion } from '../../core/learning/question';
import { cardOf, progressOf, stepsFor, type Sitting, type Step } from '../../core/learning/sitting';
import type { StepView } from '../../core/learning/views';
import type { Lexicon } from '../../core/words/lexicon';
import type { Page } from './page';

/** The step on screen. The sitting moves on once it is answered, and this stays until «Siguiente». */
export interface Turn extends Step {
  number: number;
  question: ReviewQuestion;
  isRepeat: boolean;
  /** Of the last thing typed. */
  judgement: Judgement | null;
  grade?: Grade;
  picked?: string;
}

function placeOf(sitting: Sitting, { word, number }: Turn) {
  const { cards, steps, source } = sitting;
  const { done, total } = progressOf(sitting);
  const isSettled = !steps.some((step) => step.word === word);
  const place =
    source.type === 'new'
      ? cards.findIndex((card) => card.word === word) + 1
      : done + Number(!isSettled);
  const progress = Math.max(0, 1 - steps.length / Math.max(1, stepsFor(cards, source).length));
  return { turn: number, place: Math.max(1, place), total, progress };
}

export function stepView(sitting: Sitting, turn: Turn, page: Page, lexicon: Lexicon): StepView {
  const { word, task, question, isRepeat, judgement, grade, picked } = turn;
  const { listed, choices = [] } = cardOf(sitting, word);
  const { answer } = question.wanted;
  const place = placeOf(sitting, turn);
  const prompt = { ...question.prompt, kind: question.kind };
  const described = () => ({ ...myWord(page.tracked(word), lexicon, page.day), ...listed });
  if (task === 'show') return { ...place, task, word: described() };
  if (task === 'choose') {
    const verdict = picked === undefined ? null : { picked, answer: word };
    // The sentence would tell the answer by its gender and number.
    return { ...place, task, prompt: { ...prompt, example: null }, choices, verdict };
  }
  const verdict = grade && {
    ...{ grade, judgement, answer },
    word: described(),
    mustRetype: needsRetyping(judgement),
    comesAgain: sitting.steps.some((step) => step.word === word),
  };
  return {
    ...{ ...place, task, isRepeat, prompt },
    slots: slotsOf(sitting.attempt, answer),
    hasHint: hasHint(sitting.attempt, answer),
    otherWord: judgement && !grade ? { kind: judgement.kind, typed: judgement.typed } : null,
    verdict: verdict ?? null,
  };
}
