import * as v from 'valibot';
import { IdSchema } from '../values/schema-parts';
import { WordSpellingSchema } from '../words/word-spelling';
import { RoundOptionsSchema } from './list-round';
import { FormsSchema } from './list-turn';
import { LIST_LIMITS, ListContentSchema, ListEntrySchema } from './word-list';

export const MAX_PAGE_BYTES = 500_000;

/** The ids of a shared page's two blocks of data. Each is gzip, in base 64. */
export const PAGE_BLOCKS = { list: 'adivina-list', words: 'adivina-words' };

export const SharedListSchema = v.object({
  id: IdSchema,
  ...ListContentSchema.entries,
  entries: v.pipe(
    v.array(v.object({ ...ListEntrySchema.entries, forms: FormsSchema })),
    v.maxLength(LIST_LIMITS.entries),
  ),
  options: RoundOptionsSchema,
  /** By word, what the dictionary knows of its spelling. */
  spellings: v.optional(v.array(v.tuple([v.string(), WordSpellingSchema]))),
  /** The page knows every word of up to so many letters. A longer guess may be any letters. */
  knownLetters: v.number(),
});

export type SharedList = v.InferOutput<typeof SharedListSchema>;
