import * as v from 'valibot';
import { PUZZLE_FIELDS, TileWordSchema } from '../../tiles/puzzle';
import { CountSchema, textUpTo } from '../../values/schema-parts';
import { WordLengthSchema } from '../../words/lexicon';
import { WordChoiceSchema } from '../../words/word-choice';
import { RUN_LIMITS } from './limits';

const game = v.literal('contrarreloj');

const length = WordLengthSchema;
const limit = v.picklist(RUN_LIMITS);

export const KindSchema = v.object({ length, limit, level: WordChoiceSchema.entries.level });

export const RequestSchema = v.object({ game, length, limit });

export const SetupSchema = v.object({
  game,
  ...KindSchema.entries,
  first: TileWordSchema,
  tries: PUZZLE_FIELDS.tries,
  skipSeconds: CountSchema,
  hard: v.boolean(),
});

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('guess'), word: textUpTo(40) }),
  v.object({ type: v.literal('skip') }),
]);

/** A move that closes a board carries the `next` secret. */
export const MoveSchema = v.variant('type', [
  v.object({
    type: v.literal('guess'),
    word: TileWordSchema,
    next: v.exactOptional(TileWordSchema),
    at: CountSchema,
  }),
  v.object({ type: v.literal('skip'), next: TileWordSchema, at: CountSchema }),
  v.object({ type: v.picklist(['giveUp', 'timeout']), at: CountSchema }),
]);
