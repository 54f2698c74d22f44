import * as v from 'valibot';
import { ListTurnSchema } from '../../lists/list-turn';
import { PUZZLE_FIELDS, TileWordSchema } from '../../tiles/puzzle';
import { CountSchema, DaySchema, textUpTo } from '../../values/schema-parts';
import { WordLengthSchema } from '../../words/lexicon';
import { WordChoiceSchema } from '../../words/word-choice';
import { MAX_MESSAGE_LENGTH } from './challenges/challenge-code';
import { HINT_FIELDS } from './hints/hints';
import { TIME_LIMITS } from './limits';
import { VARIANT_NAMES } from './variants/variants';

const game = v.literal('adivina');
const limit = v.union(TIME_LIMITS.map((seconds) => (seconds ? v.literal(seconds) : v.null())));
const shared = { game, ...PUZZLE_FIELDS, limit, hard: v.boolean() };

export const TimeLimitSchema = limit;
export const VariantSchema = v.picklist(VARIANT_NAMES);
const variant = { mode: v.literal('variant'), variant: VariantSchema };

export const RequestSchema = v.variant('mode', [
  v.object({ game, mode: v.literal('random'), length: WordLengthSchema, limit }),
  v.object({ game, mode: v.literal('daily'), length: WordLengthSchema, day: DaySchema }),
  v.object({ game, mode: v.literal('challenge'), message: textUpTo(MAX_MESSAGE_LENGTH) }),
  v.object({ game, ...variant, length: WordLengthSchema }),
  v.object({
    game,
    mode: v.literal('list'),
    turn: v.object({ ...ListTurnSchema.entries, word: TileWordSchema }),
  }),
  v.object({ game, mode: v.literal('daily-tildes'), day: DaySchema }),
]);

export const SetupSchema = v.variant('mode', [
  v.object({
    ...shared,
    mode: v.literal('random'),
    choice: v.exactOptional(WordChoiceSchema),
    clue: v.exactOptional(v.literal(true)),
  }),
  // Games with one `occasion` are the same challenge, of which one result counts.
  v.object({ ...shared, mode: v.literal('challenge'), occasion: textUpTo(40) }),
  v.object({ ...shared, mode: v.literal('daily'), day: DaySchema }),
  v.object({ ...shared, mode: v.literal('list'), turn: ListTurnSchema }),
  // Nested, so that a later release's variant is unknown and not damaged.
  v.variant('variant', [
    v.object({
      ...shared,
      ...variant,
      day: v.exactOptional(DaySchema),
      choice: v.exactOptional(WordChoiceSchema),
    }),
  ]),
]);

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('guess'), word: textUpTo(40) }),
  // With the kind that the player agreed to, so that asking twice cannot spend the next one.
  v.object({ type: v.literal('hint'), kind: v.exactOptional(HINT_FIELDS.kind) }),
]);

export const MoveSchema = v.variant('type', [
  v.object({ type: v.literal('guess'), word: TileWordSchema, at: CountSchema }),
  v.object({ type: v.literal('hint'), ...HINT_FIELDS, at: CountSchema }),
  v.object({ type: v.picklist(['giveUp', 'timeout']), at: CountSchema }),
]);
