import * as v from 'valibot';
import { CountSchema } from '../values/schema-parts';

export const SHEET_KINDS = ['crossword', 'word-search', 'matching', 'exam'] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

/** On screen, on paper and in the file's name. */
export const SHEET_NAMES: Record<SheetKind, string> = {
  crossword: 'Crucigrama',
  'word-search': 'Sopa de letras',
  matching: 'Unir',
  exam: 'Examen',
};

export const PAPER_LIMITS = {
  /** In one PDF. A longer list is printed a portion at a time. */
  entries: 100,
  /** In characters. Only merges make a clue this long. */
  clue: 1000,
};

/** With the list, these decide the whole sheet: the PDF is dealt again, and equals its preview. */
export const SheetOptionsSchema = v.object({
  kind: v.picklist(SHEET_KINDS),
  seed: CountSchema,
  /** From 0. */
  portion: CountSchema,
  /** Of a word search: whether words also run backwards and aslant. */
  isHard: v.boolean(),
  /** Of a word search: whether it gives the clues in place of the words. */
  isByClues: v.boolean(),
  /** Whether a clue may name a close relative of its word, as a list of nationalities means to. */
  allowsRelatives: v.boolean(),
  /** Whether a clue that names another answer has its number instead. Unset, the sheet decides. */
  hidesAnswers: v.optional(v.boolean()),
});

export type SheetOptions = v.InferOutput<typeof SheetOptionsSchema>;
