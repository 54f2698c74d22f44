import type { GameDescription } from '../description';
import { lists } from './list-play';
import { queries } from './queries';
import { rules } from './rules';
import { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';
import type { Ahorcado } from './types';

export const ahorcado = {
  schemas: { request: RequestSchema, setup: SetupSchema, action: ActionSchema, move: MoveSchema },
  rules,
  queries,
  lists,
  seats: (setup) => (setup.mode === 'duo' ? [setup.setter, setup.guesser] : []),
} satisfies GameDescription<Ahorcado>;
