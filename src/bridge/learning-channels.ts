import * as v from 'valibot';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH, STATUSES } from '../core/learning/limits';
import type { MyWord, Overview } from '../core/learning/my-words';
import { keyOf } from '../core/learning/key';
import type { Course } from '../core/learning/new-words';
import { SourceSchema } from '../core/learning/sitting';
import { StudyPlanSchema } from '../core/players/study-plan';
import { ChoiceSchema, WordSchema } from '../core/learning/answers-and-marks';
import {
  WORD_FORMATS,
  type OpenSitting,
  type ReviewView,
  type WordExport,
} from '../core/learning/views';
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

const Action = v.variant('type', [
  v.object({ type: v.literal('answer'), text: textUpTo(2 * MAX_WORD_LENGTH) }),
  v.object({ type: v.picklist(['hint', 'giveUp', 'next', 'known', 'look']) }),
]);

export const LEARNING_CHANNELS = {
  'learning:due': replies<number>().to(Nothing),
  'learning:overview': replies<Overview & { lists: string[] }>().to(Nothing),
  'learning:find': replies<{ total: number; hidden: number; words: MyWord[] }>().to(
    v.object({ filter: Filter, limit: CountSchema, hidesDue: v.boolean() }),
  ),
  'learning:word': replies<MyWord>().to(Word),
  'learning:choose': acknowledges.to(v.object({ word: Word, choice: ChoiceSchema })),
  'learning:note': acknowledges.to(v.object({ word: Word, text: JoinedTextSchema })),
  /** Null when the player cancels. */
  'learning:export': replies<WordExport | null>().to(
    v.object({ format: v.picklist(WORD_FORMATS), which: v.union([v.array(Word), Filter]) }),
  ),
  'learning:course': replies<Course>().to(StudyPlanSchema),
  /** The latest first. */
  'review:under-way': replies<OpenSitting[]>().to(Nothing),
  /** Continues that source's sitting, or else deals one. `goesOn` keeps to the same pass of a list. */
  'review:start': replies<ReviewView>().to(v.object({ source: SourceSchema, goesOn: v.boolean() })),
  'review:abandon': acknowledges.to(SourceSchema),
  'review:act': replies<ReviewView>().to(v.object({ turn: CountSchema, action: Action })),
};
