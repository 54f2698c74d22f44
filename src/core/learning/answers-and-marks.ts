import * as v from 'valibot';
import { JoinedTextSchema } from '../values/edits';
import { textUpTo } from '../values/schema-parts';
import { DATED_ENTRIES } from '../values/timeline';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from './limits';

export const WordSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_WORD_LENGTH));

/** What a list says of one of its words. */
export const ListedSchema = v.object({
  /** As the list shows it: «la piña». */
  written: v.optional(textUpTo(MAX_CLUE_LENGTH)),
  clue: v.optional(JoinedTextSchema),
  /** The list's name. */
  list: v.optional(JoinedTextSchema),
});

export const ChoiceSchema = v.picklist(['saved', 'known', 'removed']);

const head = { id: v.string(), ...DATED_ENTRIES, word: WordSchema };

export const GradeSchema = v.picklist(['right', 'helped', 'wrong']);

export const AnswerSchema = v.object({ ...head, grade: GradeSchema });

/** Marks are a log, as answers are: none is ever changed or written over. */
export const MarkSchema = v.variant('type', [
  v.object({ ...head, type: ChoiceSchema }),
  v.object({
    ...head,
    type: v.literal('note'),
    text: JoinedTextSchema,
    /** The ids of the word's earlier notes, as far as its computer knew of them. */
    replaces: v.array(v.string()),
  }),
  /** It came as one of a day's new words. */
  v.object({ ...head, type: v.literal('taught') }),
  v.object({ ...head, type: v.literal('listed'), ...ListedSchema.entries }),
]);

export type Listed = v.InferOutput<typeof ListedSchema>;
export type Choice = v.InferOutput<typeof ChoiceSchema>;
export type Answer = v.InferOutput<typeof AnswerSchema>;
export type Grade = Answer['grade'];
export type Mark = v.InferOutput<typeof MarkSchema>;
export type Note = Extract<Mark, { type: 'note' }>;
