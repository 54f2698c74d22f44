import * as v from 'valibot';
import { TurnSchema } from '../../lists/turn';
import { ROUND_ENTRIES, TileWordSchema } from '../../tiles/round';
import { CountSchema, DaySchema, textUpTo, WordLengthSchema } from '../../values/schema-parts';
import { WordChoiceSchema } from '../../words/word-choice';
import { MAX_MESSAGE_LENGTH } from './challenge-code';
import { HINT_ENTRIES } from './hints';
import { TIME_LIMITS } from './limits';
import { VARIANT_NAMES } from './variants';

const game = v.literal('adivina');
const limit = v.union(TIME_LIMITS.map((seconds) => (seconds ? v.literal(seconds) : v.null())));
const shared = { game, ...ROUND_ENTRIES, limit, hard: v.boolean() };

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
    turn: v.object({ ...TurnSchema.entries, word: TileWordSchema }),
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
  // Format 1 let a code be played again. Its challenges lack `once`, and each of them counts.
  v.object({ ...shared, mode: v.literal('challenge'), once: v.exactOptional(v.literal(true)) }),
  v.object({ ...shared, mode: v.literal('daily'), day: DaySchema }),
  v.object({ ...shared, mode: v.literal('list'), turn: TurnSchema }),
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
  v.object({ type: v.literal('hint'), kind: v.exactOptional(HINT_ENTRIES.kind) }),
]);

export const MoveSchema = v.variant('type', [
  v.object({ type: v.literal('guess'), word: TileWordSchema, at: CountSchema }),
  v.object({ type: v.literal('hint'), ...HINT_ENTRIES, at: CountSchema }),
  v.object({ type: v.picklist(['giveUp', 'timeout']), at: CountSchema }),
]);
