import * as v from 'valibot';
import { MAX_ANSWER_LENGTH } from '../../asking/text';
import { ListTurnSchema } from '../../lists/list-turn';
import { PRACTICE_GROUPS } from '../../spelling/doubts';
import { ItemSchema } from '../../spelling/item';
import { CountSchema, textUpTo } from '../../values/schema-parts';
import { WORD_LEVELS } from '../../words/entry';

export const LevelSchema = v.nullable(v.picklist(WORD_LEVELS));
export const RuleIdSchema = textUpTo(40);

const SourceSchema = v.variant('kind', [
  v.object({ kind: v.literal('group'), group: v.picklist(PRACTICE_GROUPS), level: LevelSchema }),
  v.object({ kind: v.literal('rule'), rule: RuleIdSchema, level: LevelSchema }),
  v.object({ kind: v.literal('weak'), level: LevelSchema }),
  v.object({ kind: v.literal('list'), turns: v.pipe(v.array(ListTurnSchema), v.nonEmpty()) }),
]);

export const RequestSchema = v.object({
  game: v.literal('ortografia'),
  source: SourceSchema,
  isDictated: v.boolean(),
});

export const SetupSchema = v.object({
  ...RequestSchema.entries,
  /** A list's are in the order of its turns. */
  items: v.pipe(v.array(ItemSchema), v.nonEmpty()),
});

const typed = textUpTo(MAX_ANSWER_LENGTH);

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('write'), typed }),
  v.object({ type: v.literal('pass') }),
]);

const at = CountSchema;

export const MoveSchema = v.variant('type', [
  /** `typed` is empty for «No lo sé». `broken` are the rules that a miss went against. */
  v.object({
    type: v.literal('answer'),
    typed,
    isRight: v.boolean(),
    broken: v.array(RuleIdSchema),
    at,
  }),
  /** A missed word has been typed again, right. */
  v.object({ type: v.literal('copy'), at }),
  v.object({ type: v.literal('giveUp'), at }),
]);
