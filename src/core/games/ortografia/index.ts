import type { GameDescription } from '../description';
import { lists } from './list-play';
import { queries } from './queries';
import { rules } from './rules';
import { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';
import type { Ortografia } from './types';

export const ortografia = {
  schemas: { request: RequestSchema, setup: SetupSchema, action: ActionSchema, move: MoveSchema },
  rules,
  queries,
  lists,
} satisfies GameDescription<Ortografia>;
