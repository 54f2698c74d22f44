import * as v from 'valibot';
import { questionAbout } from '../../play/questions';

import { IdSchema, textUpTo, WordLengthSchema } from '../../values/schema-parts';
import { atHome } from './at-home';
import { createChallenge } from './challenge';
import { analyse, analyseOther, skillTrend } from './coaching';
import { dailyOverview } from './daily-stats';
import { OtherGameSchema } from './other-game';
import { TimeLimitSchema, VariantSchema } from './schema';
import { adivinaStats, CATEGORIES } from './stats';
import { dailyProgress, tildesProgress } from './today';
import type { Adivina } from './types';
import { variantStats } from './variant-stats';

const question = questionAbout<Adivina>();

const FilterSchema = v.object({
  length: v.nullable(WordLengthSchema),
  category: v.nullable(v.picklist(CATEGORIES)),
});

export const questions = {
  stats: question(FilterSchema, async (filter, context) =>
    adivinaStats((await context.games()).finished, filter, context.today),
  ),
  variantStats: question(
    v.object({ variant: VariantSchema, length: FilterSchema.entries.length }),
    async (filter, context) => variantStats((await context.games()).finished, filter),
  ),
  daily: question(v.union([WordLengthSchema, v.literal('tildes')]), async (series, context) =>
    dailyOverview(await context.games(), series, context.today),
  ),
  today: question(v.null(), async (_, context) =>
    dailyProgress(await context.games(), context.today),
  ),
  todayWithTildes: question(v.null(), async (_, context) =>
    tildesProgress(await context.games(), context.today),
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
  otherAnalysis: question(OtherGameSchema, analyseOther),
  skillTrend: question(FilterSchema, skillTrend),
};
