import * as v from 'valibot';
import { CountSchema, matching } from '../../values/schema-parts';
import type { BroughtEntry } from '../entries';
import type { WordProblem } from '../played-form';
import type { ListEntry } from '../word-list';

export const LONGEST_SEPARATOR = 10;

/** A separator that is a text, after an equals sign that tells it from the named ones. */
export type Literal = `=${string}`;
const LiteralSchema = matching(
  new RegExp(`^=.{1,${LONGEST_SEPARATOR}}$`),
) as v.GenericSchema<Literal>;

/** A card is a line, a paragraph, two cells in a row, one cell or a column, or ends at a text. */
const CardsSchema = v.union([
  v.picklist(['line', 'paragraph', 'pairs', 'cells', 'columns']),
  LiteralSchema,
]);

/** Fields part where a typed sign, a run of spaces, a bracket or another language begins. */
const FieldsSchema = v.union([
  v.picklist(['none', 'typed', 'spaces', 'brackets', 'language']),
  LiteralSchema,
]);

/** How a text is cut into cards, and each card into fields. */
export interface Cut {
  cards: v.InferOutput<typeof CardsSchema>;
  fields: v.InferOutput<typeof FieldsSchema>;
}

/** What the player has chosen. Whatever is missing is guessed. */
export const ReadingChoicesSchema = v.object({
  sheet: v.optional(CountSchema),
  cards: v.optional(CardsSchema),
  fields: v.optional(FieldsSchema),
  hasHeader: v.optional(v.boolean()),
  joinsLines: v.optional(v.boolean()),
  words: v.optional(CountSchema),
  clues: v.optional(v.nullable(CountSchema)),
});

export type ReadingChoices = v.InferOutput<typeof ReadingChoicesSchema>;

export type RowRole = 'title' | 'header' | 'note' | 'total' | 'setting' | 'repeated' | 'joined';

/** A row that gave no entry of its own. */
export interface LeftOut {
  row: number;
  text: string;
  why: WordProblem | { reason: RowRole };
  /** What it would give, if it is no title after all. */
  entry?: ListEntry;
}

/** How the entries were taken from a source. */
export interface Layout extends Cut {
  columns: { index: number; sample: string; isUsed: boolean }[];
  /** There are more than are read. */
  hasMoreColumns: boolean;
  hasMarkup: boolean;
  hasHeader: boolean;
  words: number;
  clues: number | null;
}

/** One of two readings that are about as good. */
export interface Candidate {
  choices: ReadingChoices;
  /** Its first entries. */
  entries: ListEntry[];
}

export interface Preview {
  /** A clue may still be too long: the player shortens it. */
  entries: BroughtEntry[];
  leftOut: LeftOut[];
  layout: Layout | null;
  /** The reading that was taken, then its rival. None where one is clearly the best. */
  candidates: Candidate[];
  /** The names of a workbook's sheets, when it has several. There are no entries until one is chosen. */
  sheets: string[];
  /** What a shared page says of its list. */
  shared: { id: string; name: string; anyLetters: boolean } | null;
}

export const EMPTY_PREVIEW: Preview = {
  entries: [],
  leftOut: [],
  layout: null,
  candidates: [],
  sheets: [],
  shared: null,
};
