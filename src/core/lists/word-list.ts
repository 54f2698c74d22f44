import * as v from 'valibot';
import { CountSchema, IdSchema, textUpTo } from '../values/schema-parts';

export const LIST_LIMITS = {
  entries: 2000,
  fileBytes: 5 * 1024 * 1024,
  name: 60,
  /** An entry as it is written, with its article and marks. */
  written: 80,
  /** An entry as it is played. */
  played: 40,
  clue: 160,
};

export const ListEntrySchema = v.object({
  written: textUpTo(LIST_LIMITS.written),
  clue: textUpTo(LIST_LIMITS.clue),
});

export const ListContentSchema = v.object({
  name: textUpTo(LIST_LIMITS.name),
  /** Whether a guess need not be a word. */
  anyLetters: v.boolean(),
  entries: v.pipe(v.array(ListEntrySchema), v.maxLength(LIST_LIMITS.entries)),
});

const record = { id: IdSchema, stamp: CountSchema };

/** A deleted list leaves a mark, so that importing an older copy does not bring it back. */
export const StoredListSchema = v.union([
  v.object({ ...record, ...ListContentSchema.entries }),
  v.object({ ...record, deleted: v.literal(true) }),
]);

export type ListEntry = v.InferOutput<typeof ListEntrySchema>;
export type ListContent = v.InferOutput<typeof ListContentSchema>;
export type StoredList = v.InferOutput<typeof StoredListSchema>;
export type WordList = Extract<StoredList, ListContent>;

export const UNREADABLE_FORMATS = [
  'xls',
  'ods',
  'doc',
  'docx',
  'odt',
  'rtf',
  'pdf',
  'numbers',
  'pages',
  'apkg',
];

export type ListRefusal =
  | { reason: 'unreadable-format'; extension: string }
  | {
      reason:
        | 'file-too-large'
        | 'too-many-entries'
        | 'no-entries'
        | 'faulty-entries'
        | 'not-text'
        | 'garbled'
        | 'workbook-damaged'
        | 'workbook-too-large'
        | 'page-foreign'
        | 'page-damaged'
        | 'page-too-large'
        | 'page-unsaved';
    };
