import * as v from 'valibot';
import { ListTurnSchema } from '../../lists/list-turn';
import { SEAT_ENTRIES } from '../../players/seats';
import { TOPICS, WORD_LEVELS } from '../../words/entry';
import { CountSchema, integerIn, matching, textUpTo } from '../../values/schema-parts';
import { NameSchema } from '../../players/names';
import { MAX_CLUE_LENGTH } from './secret';
import { FOLDED_LETTER, madeOf, SPELLED_ALPHABET } from '../../words/letters';

const game = v.literal('ahorcado');
const puzzle = {
  secret: matching(madeOf(`${SPELLED_ALPHABET} -`, 2, 20)),
  /** How many lose the game. */
  misses: integerIn({ min: 1, max: 27 }),
};
const PlayerSchema = v.object({ ...SEAT_ENTRIES, score: CountSchema });

const solo = { game, mode: v.literal('solo'), clueHidden: v.boolean() };
const duo = {
  game,
  mode: v.literal('duo'),
  clue: textUpTo(MAX_CLUE_LENGTH),
};

const list = { game, mode: v.literal('list'), turn: ListTurnSchema };

export const RequestSchema = v.variant('mode', [
  v.object(list),
  v.object({ ...solo, topic: v.nullable(v.picklist(TOPICS)) }),
  v.object({
    ...duo,
    secret: textUpTo(1000),
    setter: NameSchema,
    guesser: NameSchema,
    fromZero: v.boolean(),
  }),
]);

export const SetupSchema = v.variant('mode', [
  v.object({ ...list, ...puzzle, secret: ListTurnSchema.entries.word }),
  v.object({
    ...solo,
    ...puzzle,
    topic: v.nullable(textUpTo(40)),
    level: v.exactOptional(v.picklist(WORD_LEVELS)),
  }),
  v.object({ ...duo, ...puzzle, setter: PlayerSchema, guesser: PlayerSchema }),
]);

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('letter'), letter: textUpTo(40) }),
  v.object({ type: v.literal('showClue') }),
]);

export const MoveSchema = v.variant('type', [
  v.object({ type: v.literal('letter'), letter: matching(FOLDED_LETTER), at: CountSchema }),
  v.object({ type: v.picklist(['showClue', 'giveUp']), at: CountSchema }),
]);
