import type { GameDescription } from '../description';
import { queryAbout } from '../../play/queries';
import { IdSchema } from '../../values/schema-parts';
import { rules } from './rules';
import { ActionSchema, KindSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';
import { runStats, scoreToBeat } from './stats';
import type { Contrarreloj } from './types';

const query = queryAbout<Contrarreloj>();

export const contrarreloj = {
  schemas: { request: RequestSchema, setup: SetupSchema, action: ActionSchema, move: MoveSchema },
  rules,
  queries: {
    stats: query(KindSchema, async (kind, context) =>
      runStats((await context.games()).finished, kind),
    ),
    toBeat: query(IdSchema, async (id, context) => scoreToBeat(await context.games(), id)),
  },
} satisfies GameDescription<Contrarreloj>;
