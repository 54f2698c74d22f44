import * as v from 'valibot';
import { WantedSchema } from '../../asking/question';
import { MAX_ANSWER_LENGTH } from '../../asking/text';
import { ListTurnSchema } from '../../lists/list-turn';
import { NameSchema } from '../../players/names';
import { SEAT_ENTRIES } from '../../players/seats';
import { CountSchema, DaySchema, integerIn, textUpTo } from '../../values/schema-parts';
import { WORD_LEVELS } from '../../words/entry';
import { RING_LETTERS } from './letters';

/** In seconds, for each side. */
export const TIME_LIMITS = [null, 300, 180] as const;

const game = v.literal('rueda');
const level = v.nullable(v.picklist(WORD_LEVELS));
const limit = v.nullable(integerIn({ min: 1, max: 3600 }));
const letter = v.picklist(RING_LETTERS);
const upToARing = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(RING_LETTERS.length));

const ClueSchema = v.object({
  letter,
  /** With a gap wherever it would say the word. */
  text: v.string(),
  partOfSpeech: v.nullable(v.string()),
  wanted: WantedSchema,
});

const RingSchema = upToARing(ClueSchema);

export const RequestSchema = v.variant('mode', [
  v.object({ game, mode: v.literal('solo'), level, limit }),
  v.object({
    game,
    mode: v.literal('duo'),
    level,
    limit,
    names: v.tuple([NameSchema, NameSchema]),
  }),
  v.object({ game, mode: v.literal('daily'), day: DaySchema }),
  v.object({ game, mode: v.literal('list'), turns: upToARing(ListTurnSchema) }),
]);

const alone = { game, limit, rings: v.strictTuple([RingSchema]) };
const SeatSchema = v.object(SEAT_ENTRIES);

export const SetupSchema = v.variant('mode', [
  v.object({ ...alone, mode: v.literal('solo'), level }),
  v.object({ ...alone, mode: v.literal('daily'), day: DaySchema }),
  v.object({ ...alone, mode: v.literal('list'), turns: upToARing(ListTurnSchema) }),
  v.object({
    game,
    mode: v.literal('duo'),
    level,
    limit,
    rings: v.strictTuple([RingSchema, RingSchema]),
    seats: v.strictTuple([SeatSchema, SeatSchema]),
  }),
]);

/** `step` is that of the view, so that what was meant for one letter never lands on the next. */
export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('answer'), text: textUpTo(MAX_ANSWER_LENGTH), step: CountSchema }),
  v.object({ type: v.literal('pass'), step: CountSchema }),
]);

export const MoveSchema = v.variant('type', [
  v.object({
    type: v.literal('answer'),
    result: v.picklist(['right', 'tilde', 'slip', 'wrong']),
    typed: v.string(),
    /** The right spelling that `typed` came nearest to. */
    target: v.string(),
    at: CountSchema,
  }),
  v.object({ type: v.picklist(['pass', 'timeout', 'giveUp']), at: CountSchema }),
]);
