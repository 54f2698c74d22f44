import type { GameDescription } from '../../play/description';
import { coachTasks } from './coach-tasks';
import { lists } from './list-play';
import { questions } from './questions';
import { rules } from './rules';
import { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';
import type { Adivina } from './types';

export const adivina = {
  schemas: { request: RequestSchema, setup: SetupSchema, action: ActionSchema, move: MoveSchema },
  rules,
  questions,
  lists,
  tasks: coachTasks,
  upgrades: {
    1: ({ secret, ...rest }) => ({ ...rest, secrets: [secret], tries: 6, alphabet: 'plain' }),
  },
} satisfies GameDescription<Adivina>;
