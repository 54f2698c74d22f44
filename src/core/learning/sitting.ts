import * as v from 'valibot';
import { CountSchema, IdSchema } from '../values/schema-parts';
import { GradeSchema, ListedSchema, WordSchema, type Grade } from './answers-and-marks';
import { AttemptSchema, FRESH_ATTEMPT } from './attempt';
import { LESSON_GROUP } from './limits';

/** What a sitting asks: what is due, today's new words, or a list. */
export const SourceSchema = v.variant('type', [
  v.object({ type: v.picklist(['due', 'new']) }),
  v.object({ type: v.literal('list'), id: IdSchema, isShuffled: v.boolean() }),
]);

const CardSchema = v.object({
  word: WordSchema,
  /** What its list says of it, when it was dealt from one. */
  listed: v.optional(ListedSchema),
  /** Other words that have the same clue. */
  others: v.optional(v.array(WordSchema)),
  /** For a new word, those among which it is to be recognised. */
  choices: v.optional(v.array(WordSchema)),
  /** Another of the choices was picked. */
  wasConfused: v.optional(v.boolean()),
  /** The first that it got in this sitting. */
  grade: v.optional(GradeSchema),
});

const StepSchema = v.object({ word: WordSchema, task: v.picklist(['show', 'choose', 'type']) });

/** A sitting under way. It stays on its computer; the answers given in it travel. */
export const SittingSchema = v.object({
  /** One for each source. */
  id: v.string(),
  stamp: CountSchema,
  source: SourceSchema,
  /** The name of its list. */
  name: v.nullable(v.string()),
  /** The stamp at which the pass through its list began. */
  since: CountSchema,
  cards: v.array(CardSchema),
  /** What is left to do, the current step first. */
  steps: v.array(StepSchema),
  attempt: AttemptSchema,
});

export type Source = v.InferOutput<typeof SourceSchema>;
export type Card = v.InferOutput<typeof CardSchema>;
export type Step = v.InferOutput<typeof StepSchema>;
export type Sitting = v.InferOutput<typeof SittingSchema>;

export const sittingId = (source: Source): string =>
  source.type === 'list' ? `list-${source.id}` : source.type;

export const cardOf = ({ cards }: Sitting, word: string): Card =>
  cards.find((card) => card.word === word) ?? { word };

const hasTask = ({ choices }: Card, task: Step['task']) => task !== 'choose' || Boolean(choices);

/** New words go a few at a time, so that none is asked straight after it was shown. */
export function stepsFor(cards: readonly Card[], { type }: Source): Step[] {
  if (type !== 'new') return cards.map(({ word }) => ({ word, task: 'type' }));
  const groups = Array.from({ length: Math.ceil(cards.length / LESSON_GROUP) }, (_, index) =>
    cards.slice(index * LESSON_GROUP, (index + 1) * LESSON_GROUP),
  );
  // The choices come in another order than the entries, or their order would answer them.
  const mixed = (group: Card[]) => [1, 0].flatMap((odd) => group.filter((_, at) => at % 2 === odd));
  return groups.flatMap((group) =>
    (['show', 'choose', 'type'] as const).flatMap((task) =>
      (task === 'choose' ? mixed(group) : group)
        .filter((card) => hasTask(card, task))
        .map(({ word }) => ({ word, task })),
    ),
  );
}

function withSteps(sitting: Sitting, steps: Step[]): Sitting {
  const attempt = steps[0] === sitting.steps[0] ? sitting.attempt : FRESH_ATTEMPT;
  return { ...sitting, steps, attempt };
}

/** Ends the current step, and notes on its card how it went. */
export function stepDone(sitting: Sitting, notes: Partial<Card> = {}): Sitting {
  const [step, ...rest] = sitting.steps;
  const cards = sitting.cards.map((card) =>
    card.word === step?.word ? { ...notes, ...card } : card,
  );
  return withSteps({ ...sitting, cards }, rest);
}

/** A word that was wrong comes again at the end. */
export function graded(sitting: Sitting, grade: Grade): Sitting {
  const done = stepDone(sitting, { grade });
  const again = grade === 'wrong' ? sitting.steps.slice(0, 1) : [];
  return { ...done, steps: [...done.steps, ...again] };
}

/** Keeps the grade of a word that had one. A `substitute` takes the steps of one that had none. */
export function without(sitting: Sitting, word: string, substitute?: Card): Sitting {
  const cards = sitting.cards.flatMap((card) =>
    card.word !== word || card.grade ? card : (substitute ?? []),
  );
  const steps = sitting.steps.flatMap((step) => {
    if (step.word !== word) return step;
    return substitute && hasTask(substitute, step.task) ? { ...step, word: substitute.word } : [];
  });
  return withSteps({ ...sitting, cards }, steps);
}

/** How many of its words are settled. */
export function progressOf({ cards, steps }: Sitting): { done: number; total: number } {
  const left = new Set(steps.map(({ word }) => word));
  return { done: cards.length - left.size, total: cards.length };
}
