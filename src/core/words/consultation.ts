import * as v from 'valibot';
import { integerIn, textUpTo } from '../values/schema-parts';
import { WordChoiceSchema } from './word-choice';

export const LONGEST_SEARCH = 60;
/** Every key draws them anew, so a search starts with about as many as a window shows. */
export const ENTRIES_WHILE_TYPING = 5;

/** A search or, with no text, a page of the words of a level and topic. */
export const ConsultationSchema = v.object({
  text: textUpTo(LONGEST_SEARCH),
  ...WordChoiceSchema.entries,
  limit: integerIn({ min: 1, max: 10_000 }),
  /** Whether the text may be English. */
  english: v.optional(v.boolean()),
});
export type Consultation = v.InferOutput<typeof ConsultationSchema>;
