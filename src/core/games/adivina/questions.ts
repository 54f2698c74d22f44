import * as v from 'valibot';
import { questionAbout } from '../../play/questions';

import { IdSchema, textUpTo, WordLengthSchema } from '../../values/schema-parts';
import { atHome } from './at-home';
import { createChallenge } from './challenge';
import { analyse, skillTrend } from './coaching';
import { dailyOverview } from './daily-stats';
import { TimeLimitSchema } from './schema';
import { adivinaStats, CATEGORIES } from './stats';
import { dailyProgress } from './today';
import type { Adivina } from './types';

const question = questionAbout<Adivina>();

const FilterSchema = v.object({
  length: v.nullable(WordLengthSchema),
  category: v.nullable(v.picklist(CATEGORIES)),
});

export const questions = {
  stats: question(FilterSchema, async (filter, context) =>
    adivinaStats((await context.games()).finished, filter, context.today),
  ),
  daily: question(WordLengthSchema, async (length, context) =>
    dailyOverview(await context.games(), length, context.today),
  ),
  today: question(v.null(), async (_, context) =>
    dailyProgress(await context.games(), context.today),
  ),
  isNewcomer: question(
    v.null(),
    async (_, context) => (await context.games()).finished.length === 0,
  ),
  atHome: question(WordLengthSchema, async (length, context) =>
    atHome(await context.household(), length, context.today),
  ),
  createChallenge: question(
    v.object({ word: textUpTo(40), limit: TimeLimitSchema }),
    ({ word, limit }, { lexicon }) => createChallenge(word, limit, lexicon),
  ),
  analysis: question(IdSchema, analyse),
  skillTrend: question(FilterSchema, skillTrend),
};
