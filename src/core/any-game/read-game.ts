import * as v from 'valibot';
import { CountSchema, DaySchema, IdSchema, namesAnotherKind } from '../values/schema-parts';
import { DATED_ENTRIES } from '../values/timeline';
import { GAMES, replay } from './games';
import type { Game, GameRecord } from '../play/record';

/** No real game comes near; replaying more would only stall an import. */
const MAX_MOVES = 5000;
const MAX_WAYS = 100;

const MovesSchema = v.pipe(v.array(v.unknown()), v.maxLength(MAX_MOVES));

const RecordSchema = v.object({
  id: IdSchema,
  stamp: CountSchema,
  origin: DATED_ENTRIES.origin,
  startedOn: DaySchema,
  playedOn: v.exactOptional(DaySchema),
  elapsedMs: CountSchema,
  setup: v.object({ game: v.string() }),
  otherMoves: v.exactOptional(v.pipe(v.array(MovesSchema), v.maxLength(MAX_WAYS))),
  moves: MovesSchema,
});

/** `unknown` is a later release's game, mode or kind of move, which is kept and not shown. */
export function readGame(data: unknown): Game | 'unknown' | 'damaged' {
  if (!v.is(RecordSchema, data)) return 'damaged';
  const schemas = GAMES.get(data.setup.game)?.schemas;
  if (!schemas) return 'unknown';
  const issues = [
    ...(v.safeParse(schemas.setup, data.setup).issues ?? []),
    ...[data.moves, ...(data.otherMoves ?? [])]
      .flat()
      .flatMap((move) => v.safeParse(schemas.move, move).issues ?? []),
  ];
  if (issues.length > 0) return issues.some(namesAnotherKind) ? 'unknown' : 'damaged';
  const game = replay(data as GameRecord);
  return game.record.moves.length === data.moves.length ? game : 'damaged';
}
