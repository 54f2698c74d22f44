import type { GameDescription } from '../../play/description';
import { questionAbout } from '../../play/questions';
import { IdSchema } from '../../values/schema-parts';
import { rules } from './rules';
import { ActionSchema, KindSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';
import { runStats, scoreToBeat } from './stats';
import type { Contrarreloj } from './types';

const question = questionAbout<Contrarreloj>();

export const contrarreloj = {
  schemas: { request: RequestSchema, setup: SetupSchema, action: ActionSchema, move: MoveSchema },
  rules,
  questions: {
    stats: question(KindSchema, async (kind, context) =>
      runStats((await context.games()).finished, kind),
    ),
    toBeat: question(IdSchema, async (id, context) => scoreToBeat(await context.games(), id)),
  },
  tasks: () => ({}),
  upgrades: {},
} satisfies GameDescription<Contrarreloj>;
