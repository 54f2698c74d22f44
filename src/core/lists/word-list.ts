import * as v from 'valibot';
import { EditIdSchema, EditsSchema, JoinedTextSchema } from '../values/edits';
import { CountSchema, IdSchema, textUpTo } from '../values/schema-parts';

export const LIST_LIMITS = {
  entries: 10_000,
  fileBytes: 5 * 1024 * 1024,
  name: 60,
  /** An entry as it is written, with its article and marks. */
  written: 80,
  /** An entry as it is played. */
  played: 40,
  clue: 160,
};

export const ListEntrySchema = v.object({
  /** That of the stored entry which it is an edit of. */
  id: v.exactOptional(EditIdSchema),
  written: textUpTo(LIST_LIMITS.written),
  clue: JoinedTextSchema,
});

export const ListContentSchema = v.object({
  name: JoinedTextSchema,
  /** Whether a guess need not be a word. */
  anyLetters: v.boolean(),
  entries: v.pipe(v.array(ListEntrySchema), v.maxLength(LIST_LIMITS.entries)),
});

const StoredEntrySchema = v.object({
  ...ListEntrySchema.entries,
  id: EditIdSchema,
  edits: v.exactOptional(v.object({ written: EditsSchema, clue: EditsSchema })),
});

/** `saves` tells which of two lines of one file was written over the other. */
const record = { id: IdSchema, stamp: CountSchema, saves: EditsSchema };

export const StoredListSchema = v.union([
  v.object({
    ...record,
    ...ListContentSchema.entries,
    edits: v.object({ name: EditsSchema, anyLetters: EditsSchema }),
    /** What was known of each entry that was removed here, so that no import brings it back unasked. */
    removed: EditsSchema,
    // No limit: a merge may take a list past the editor's, and must lose nothing.
    entries: v.array(StoredEntrySchema),
  }),
  v.object({ ...record, deleted: v.literal(true) }),
]);

export type ListEntry = v.InferOutput<typeof ListEntrySchema>;
export type StoredEntry = v.InferOutput<typeof StoredEntrySchema>;
export type ListContent = v.InferOutput<typeof ListContentSchema>;
export type StoredList = v.InferOutput<typeof StoredListSchema>;
export type WordList = Extract<StoredList, ListContent>;

export const isKept = (list: StoredList | undefined): list is WordList =>
  list !== undefined && !('deleted' in list);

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
        | 'json-unread'
        | 'too-slow'
        | 'sheet-unchosen'
        | 'reading-unchosen'
        | 'file-empty'
        | 'workbook-damaged'
        | 'workbook-too-large'
        | 'page-foreign'
        | 'page-damaged'
        | 'page-too-large'
        | 'page-unsaved';
    };
