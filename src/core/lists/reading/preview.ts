import * as v from 'valibot';
import { CountSchema } from '../../values/schema-parts';
import type { WordProblem } from '../played-form';
import type { ListEntry, ListContent } from '../word-list';

/** What the player has chosen. Whatever is missing is guessed. */
export const ReadingChoicesSchema = v.object({
  sheet: v.optional(CountSchema),
  hasHeader: v.optional(v.boolean()),
  words: v.optional(CountSchema),
  clues: v.optional(v.nullable(CountSchema)),
});

export type ReadingChoices = v.InferOutput<typeof ReadingChoicesSchema>;

export interface LeftOut {
  row: number;
  text: string;
  why: WordProblem | { reason: 'title' | 'header' | 'total' | 'repeated' };
}

/** How the entries were taken from a table. */
export interface Layout {
  columns: { index: number; sample: string }[];
  hasHeader: boolean;
  words: number;
  clues: number | null;
}

export interface Preview {
  /** A clue may still be too long: the player shortens it. */
  entries: ListEntry[];
  leftOut: LeftOut[];
  layout: Layout | null;
  /** The names of a workbook's sheets, when it has several. There are no entries until one is chosen. */
  sheets: string[];
  /** What a shared page says of its list. */
  shared: Omit<ListContent, 'entries'> | null;
}

export const EMPTY_PREVIEW: Preview = {
  entries: [],
  leftOut: [],
  layout: null,
  sheets: [],
  shared: null,
};
