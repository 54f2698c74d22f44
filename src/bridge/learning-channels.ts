import * as v from 'valibot';
import { MAX_BATCH, MAX_CLUE_LENGTH, MAX_WORD_LENGTH, STATUSES } from '../core/learning/limits';
import type { MyWord, Overview } from '../core/learning/my-words';
import { keyOf } from '../core/learning/key';
import { ChoiceSchema, ListedSchema, WordSchema } from '../core/learning/answers-and-marks';
import { WORD_FORMATS, type ReviewView, type WordExport } from '../core/learning/views';
import { JoinedTextSchema } from '../core/values/edits';
import { CountSchema, textUpTo } from '../core/values/schema-parts';
import { acknowledges, Nothing, replies } from './replies';

const Word = v.pipe(
  WordSchema,
  v.check((word) => v.is(WordSchema, keyOf(word))),
);

const Filter = v.object({
  text: textUpTo(MAX_WORD_LENGTH),
  status: v.nullable(v.picklist([...STATUSES, 'due'])),
  list: v.nullable(textUpTo(MAX_CLUE_LENGTH)),
});

const Batch = v.object({
  name: textUpTo(MAX_CLUE_LENGTH),
  entries: v.pipe(
    v.array(v.object({ word: Word, ...v.omit(ListedSchema, ['list']).entries })),
    v.maxLength(MAX_BATCH),
  ),
});

const Action = v.variant('type', [
  v.object({ type: v.literal('answer'), text: textUpTo(2 * MAX_WORD_LENGTH) }),
  v.object({ type: v.picklist(['hint', 'giveUp', 'next']) }),
]);

export const LEARNING_CHANNELS = {
  'learning:due': replies<number>().to(Nothing),
  'learning:overview': replies<Overview & { lists: string[] }>().to(Nothing),
  'learning:find': replies<{ total: number; words: MyWord[] }>().to(
    v.object({ filter: Filter, limit: CountSchema }),
  ),
  'learning:word': replies<MyWord>().to(Word),
  'learning:choose': acknowledges.to(v.object({ word: Word, choice: ChoiceSchema })),
  'learning:note': acknowledges.to(v.object({ word: Word, text: JoinedTextSchema })),
  /** Null when the player cancels. */
  'learning:export': replies<WordExport | null>().to(
    v.object({ format: v.picklist(WORD_FORMATS), which: v.union([v.array(Word), Filter]) }),
  ),
  /** With a list it asks that list's words, and otherwise the ones that are due. */
  'review:start': replies<ReviewView>().to(v.nullable(Batch)),
  'review:act': replies<ReviewView>().to(v.object({ turn: CountSchema, action: Action })),
};
