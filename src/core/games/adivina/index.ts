import type { GameDescription } from '../description';
import { daily } from './daily/puzzles';
import { lists } from './list-play';
import { queries } from './queries';
import { rules } from './rules';
import { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';
import type { Adivina } from './types';

export const adivina = {
  schemas: { request: RequestSchema, setup: SetupSchema, action: ActionSchema, move: MoveSchema },
  rules,
  queries,
  lists,
  daily,
} satisfies GameDescription<Adivina>;
