import * as v from 'valibot';
import { CountSchema, integerIn, matching } from '../../values/schema-parts';
import { NameSchema } from '../../players/names';
import { JUDGES, LEVELS, PENALTY, PLAYERS, ROUNDS, TURN_SECONDS } from './limits';
import { ALPHABET, madeOf } from '../../words/letters';

export const SetupSchema = v.object({
  game: v.literal('cazaletras'),
  players: v.pipe(
    v.array(v.object({ name: NameSchema, level: v.nullable(v.picklist(LEVELS)) })),
    v.minLength(PLAYERS.min),
    v.maxLength(PLAYERS.max),
  ),
  turnSeconds: integerIn(TURN_SECONDS),
  penalty: integerIn(PENALTY),
  rounds: integerIn(ROUNDS),
  judge: v.picklist(JUDGES),
});

const at = CountSchema;
const cells = v.pipe(v.array(CountSchema), v.maxLength(49));
const best = v.nullable(matching(madeOf(ALPHABET, 1, 49)));

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('word'), cells }),
  v.object({ type: v.literal('verdict'), valid: v.boolean() }),
  v.object({ type: v.literal('pass') }),
]);

export const MoveSchema = v.variant('type', [
  v.object({ type: v.literal('deal'), grid: matching(madeOf(ALPHABET, 25, 49)), at }),
  v.object({
    type: v.literal('word'),
    cells,
    best,
    /** It leaves a lone player no word to play. */
    endsGrid: v.optional(v.literal(true)),
    at,
  }),
  v.object({ type: v.literal('propose'), cells, at }),
  v.object({ type: v.picklist(['pass', 'timeout']), best, at }),
  v.object({ type: v.picklist(['reject', 'giveUp']), at }),
]);
