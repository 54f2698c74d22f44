import * as v from 'valibot';
import * as adivina from '../games/adivina/schema';
import * as ahorcado from '../games/ahorcado/schema';
import * as cazaletras from '../games/cazaletras/schema';
import type { GameRecord } from './games';
import { CountSchema, DaySchema, integerIn, matching } from '../values/schema-parts';
import { THEMES } from '../players/settings';

/** It names a file, so it allows nothing that a path would read. */
export const GameIdSchema = matching(/^[0-9a-f-]{8,36}$/);

export const RequestSchema = v.variant('game', [
  adivina.RequestSchema,
  ahorcado.RequestSchema,
  cazaletras.SetupSchema,
]);

export const ActionSchema = v.variant('type', [
  adivina.ActionSchema,
  ahorcado.ActionSchema,
  cazaletras.ActionSchema,
  v.object({ type: v.literal('giveUp') }),
]);

const SCHEMAS = { adivina, ahorcado, cazaletras };

export const actionSchemaOf = (game: keyof typeof SCHEMAS) => SCHEMAS[game].ActionSchema;
export const moveSchemaOf = (game: keyof typeof SCHEMAS) => SCHEMAS[game].MoveSchema;

/** A record without its moves, whose schema depends on the game. */
export const HeadSchema = v.object({
  id: GameIdSchema,
  startedOn: DaySchema,
  playedAt: integerIn({ min: 0, max: Date.UTC(9999, 0) }),
  elapsedMs: CountSchema,
  setup: v.variant('game', [adivina.SetupSchema, ahorcado.SetupSchema, cazaletras.SetupSchema]),
});

/** No real game comes near; replaying more would only stall an import. */
const MAX_MOVES = 5000;
const RecordSchema = v.object({
  ...HeadSchema.entries,
  moves: v.pipe(v.array(v.unknown()), v.maxLength(MAX_MOVES)),
});

export function parseRecord(data: unknown): GameRecord | null {
  const record = v.safeParse(RecordSchema, data);
  if (!record.success) return null;
  const moves = v.safeParse(v.array(moveSchemaOf(record.output.setup.game)), record.output.moves);
  return moves.success ? { ...record.output, moves: moves.output } : null;
}

/** The settings that the player has chosen; the rest keep their defaults. */
export const ChosenSettingsSchema = v.object({
  theme: v.exactOptional(v.picklist(THEMES)),
  colourBlind: v.exactOptional(v.boolean()),
  hardMode: v.exactOptional(v.boolean()),
  acceptTildes: v.exactOptional(v.boolean()),
  sound: v.exactOptional(v.boolean()),
});
