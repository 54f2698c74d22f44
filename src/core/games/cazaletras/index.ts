import * as v from 'valibot';
import type { GameDescription } from '../../play/description';
import { questionAbout } from '../../play/questions';
import { textUpTo } from '../../values/schema-parts';
import { recordsSetBy } from './records';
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
      cazaletrasStats((await context.games()).finished, context.lexicon),
    ),
    newRecords: question(textUpTo(100), async (id, context) => {
      const { finished, unfinished } = await context.games();
      const match = [...finished, ...unfinished].find(({ record }) => record.id === id);
      if (!match) return [];
      const earlier = finished.includes(match)
        ? finished.slice(0, finished.indexOf(match))
        : finished;
      return recordsSetBy(
        match.state,
        earlier.map(({ state }) => state),
        context.lexicon,
      );
    }),
  },
  tasks: (lexicon) => new Scout(lexicon.packed()),
  upgrades: {},
} satisfies GameDescription<Cazaletras>;
