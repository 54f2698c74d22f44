import * as v from 'valibot';
import { CountSchema, DaySchema, textUpTo } from '../values/schema-parts';
import { MAX_CLUE_LENGTH, MAX_NOTE_LENGTH, MAX_WORD_LENGTH } from './limits';

export const WordSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_WORD_LENGTH));

/** What a list says of one of its words. */
export const ListedSchema = v.object({
  /** As the list shows it: «la piña». */
  written: v.optional(textUpTo(MAX_CLUE_LENGTH)),
  clue: v.optional(textUpTo(MAX_CLUE_LENGTH)),
  /** The list's name. */
  list: v.optional(textUpTo(MAX_CLUE_LENGTH)),
});

export const ChoiceSchema = v.picklist(['saved', 'known', 'removed']);
export const NoteSchema = textUpTo(MAX_NOTE_LENGTH);

const head = { id: v.string(), stamp: CountSchema, day: DaySchema, word: WordSchema };

export const AnswerSchema = v.object({ ...head, grade: v.picklist(['right', 'helped', 'wrong']) });

/** Its `id` is its type and its word, so a word has one mark of each type: the latest. */
export const MarkSchema = v.variant('type', [
  v.object({ ...head, type: ChoiceSchema }),
  v.object({ ...head, type: v.literal('note'), text: NoteSchema }),
  v.object({ ...head, type: v.literal('listed'), ...ListedSchema.entries }),
]);

export type Listed = v.InferOutput<typeof ListedSchema>;
export type Choice = v.InferOutput<typeof ChoiceSchema>;
export type Answer = v.InferOutput<typeof AnswerSchema>;
export type Grade = Answer['grade'];
export type Mark = v.InferOutput<typeof MarkSchema>;

/** A list on its way to the review. */
export interface WordBatch {
  name: string;
  entries: ({ word: string } & Omit<Listed, 'list'>)[];
}
