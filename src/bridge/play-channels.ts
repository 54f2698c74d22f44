import * as v from 'valibot';
import { GAMES } from '../core/any-game/games';
import type {
  GameSummary,
  HistoryLine,
  MoveResult,
  Session,
  StartResult,
} from '../core/play/session';
import type { DailyOverview } from '../core/play/daily-overview';
import { IdSchema, integerIn } from '../core/values/schema-parts';
import { Nothing, replies } from './replies';

const games = [...GAMES.values()];

const RequestSchema = v.union(games.map(({ schemas }) => schemas.request));

/** It keeps every field: two games may name an action alike, and the one in play reads its own. */
const ActionSchema = v.pipe(
  v.looseObject({ type: v.string() }),
  v.check(
    (action) =>
      action.type === 'giveUp' || games.some(({ schemas }) => v.is(schemas.action, action)),
  ),
  v.transform((action): { type: string } => action),
);

const QuerySchema = v.pipe(
  v.object({ game: v.string(), query: v.string(), payload: v.unknown() }),
  v.check(({ game, query, payload }) => {
    const queries = GAMES.get(game)?.queries ?? {};
    const asked = Object.hasOwn(queries, query) ? queries[query] : undefined;
    return asked !== undefined && v.is(asked.payload, payload);
  }),
);

export const PLAY_CHANNELS = {
  'play:start': replies<StartResult>().to(
    v.object({ request: RequestSchema, replace: v.boolean() }),
  ),
  'play:open': replies<Session | null>().to(IdSchema),
  'play:act': replies<MoveResult>().to(v.object({ id: IdSchema, action: ActionSchema })),
  'play:pause': replies<Session | null>().to(Nothing),
  'play:leave': replies<GameSummary[]>().to(Nothing),
  /** So many finished games, the latest first. */
  'play:history': replies<{ total: number; games: HistoryLine[] }>().to(
    integerIn({ min: 1, max: 1_000_000 }),
  ),
  'play:daily': replies<DailyOverview>().to(Nothing),
  /** One of the queries that a game describes. The renderer's `askGame` gives it its types. */
  'game:ask': replies<unknown>().to(QuerySchema),
};
