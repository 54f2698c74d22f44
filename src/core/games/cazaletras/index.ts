import * as v from 'valibot';
import type { GameDescription } from '../../play/description';
import { questionAbout } from '../../play/questions';
import { rules } from './rules';
import { ActionSchema, MoveSchema, SetupSchema } from './schema';
import { Scout } from './scout';
import { cazaletrasStats } from './stats';
import type { Cazaletras } from './types';

const question = questionAbout<Cazaletras>();

export const cazaletras = {
  schemas: { request: SetupSchema, setup: SetupSchema, action: ActionSchema, move: MoveSchema },
  rules,
  questions: {
    stats: question(v.null(), async (_, context) =>
      cazaletrasStats((await context.games()).finished),
    ),
  },
  tasks: (lexicon) => new Scout(lexicon.packed()),
  upgrades: {},
} satisfies GameDescription<Cazaletras>;
