import * as v from 'valibot';
import type { Misspelt } from '../core/lists/misspelt';
import type { ListCard, ListOverview, RoundSummary } from '../core/lists/overview';
import { ReadingChoicesSchema, type Preview } from '../core/lists/reading/preview';
import { RoundOptionsSchema } from '../core/lists/list-round';
import {
  LIST_LIMITS,
  ListContentSchema,
  type ListEntry,
  type ListRefusal,
  type WordList,
} from '../core/lists/word-list';
import type { Decision } from '../core/values/decision';
import type { Session } from '../core/play/session';
import { CountSchema, IdSchema, textUpTo } from '../core/values/schema-parts';
import { TOPICS, WORD_LEVELS } from '../core/words/entry';
import { acknowledges, Nothing, replies } from './replies';

const SourceSchema = v.union([
  v.object({ text: textUpTo(LIST_LIMITS.fileBytes) }),
  v.object({
    fileName: textUpTo(1000),
    bytes: v.pipe(
      v.instance(Uint8Array),
      v.check(({ length }) => length <= LIST_LIMITS.fileBytes),
    ),
  }),
]);

export type ListSource = v.InferOutput<typeof SourceSchema>;

const SuggestionSchema = v.object({
  /** Null for the words that the player has missed. */
  from: v.nullable(
    v.object({ topic: v.nullable(v.picklist(TOPICS)), level: v.nullable(v.picklist(WORD_LEVELS)) }),
  ),
  count: CountSchema,
  /** The words that the list has already. */
  without: v.pipe(v.array(textUpTo(LIST_LIMITS.played)), v.maxLength(LIST_LIMITS.entries)),
});

export type Suggestion = v.InferOutput<typeof SuggestionSchema>;

const WrittenSchema = v.pipe(
  v.array(textUpTo(LIST_LIMITS.written)),
  v.maxLength(LIST_LIMITS.entries),
);

/** A list may be gone by the time that a screen asks: the reply is then null. */
export const LIST_CHANNELS = {
  'lists:all': replies<ListCard[]>().to(Nothing),
  'lists:overview': replies<ListOverview | null>().to(IdSchema),
  'lists:get': replies<WordList | null>().to(IdSchema),
  'lists:read': replies<Decision<Preview, ListRefusal>>().to(
    v.object({ source: SourceSchema, choices: ReadingChoicesSchema }),
  ),
  /** Those of these entries, as they are written, for which the dictionary has no clue. */
  'lists:unclued': replies<string[]>().to(WrittenSchema),
  'lists:misspelt': replies<Misspelt[]>().to(WrittenSchema),
  'lists:suggest': replies<ListEntry[]>().to(SuggestionSchema),
  /** Accepted with the list's id. A null id makes a new list. */
  'lists:save': replies<Decision<string, ListRefusal>>().to(
    v.object({ id: v.nullable(IdSchema), content: ListContentSchema }),
  ),
  'lists:delete': acknowledges.to(IdSchema),
  'lists:begin': acknowledges.to(v.object({ id: IdSchema, options: RoundOptionsSchema })),
  /** Begins a round of the entries that are still missed. */
  'lists:retry': acknowledges.to(IdSchema),
  /** Opens the round's next game. Null when it has none left. */
  'lists:next': replies<Session | null>().to(IdSchema),
  'lists:summary': replies<RoundSummary | null>().to(IdSchema),
  /** Accepted with the file's name. Null is also a cancelled dialog. */
  'lists:share': replies<Decision<string, ListRefusal> | null>().to(
    v.object({ id: IdSchema, options: RoundOptionsSchema }),
  ),
};
