import * as v from 'valibot';
import type { GameDescription } from '../description';
import { queryAbout } from '../../play/queries';
import { textUpTo } from '../../values/schema-parts';
import { recordsSetBy } from './record-words';
import { rules } from './rules';
import { ActionSchema, MoveSchema, SetupSchema } from './schema';
import { cazaletrasStats } from './stats';
import type { Cazaletras } from './types';

const query = queryAbout<Cazaletras>();

export const cazaletras = {
  schemas: { request: SetupSchema, setup: SetupSchema, action: ActionSchema, move: MoveSchema },
  rules,
  queries: {
    stats: query(v.null(), async (_, context) =>
      cazaletrasStats((await context.games()).finished, context.lexicon),
    ),
    newRecords: query(textUpTo(100), async (id, context) => {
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
} satisfies GameDescription<Cazaletras>;
