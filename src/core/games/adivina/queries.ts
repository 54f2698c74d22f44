import * as v from 'valibot';
import { queryAbout } from '../../play/queries';

import { IdSchema, textUpTo } from '../../values/schema-parts';
import { WordLengthSchema } from '../../words/lexicon';
import { atHome } from './daily/at-home';
import { createChallenge } from './challenges/challenge';
import { analyse, analyseOther, skillTrend } from './coach/coaching';
import { OtherGameSchema } from './coach/other-game';
import { TimeLimitSchema, VariantSchema } from './schema';
import { adivinaStats, beatenTime, CATEGORIES } from './stats';
import type { Adivina } from './types';
import { variantStats } from './variants/variant-stats';

const query = queryAbout<Adivina>();

const FilterSchema = v.object({
  length: v.nullable(WordLengthSchema),
  category: v.nullable(v.picklist(CATEGORIES)),
});

export const queries = {
  stats: query(FilterSchema, async (filter, context) =>
    adivinaStats((await context.games()).finished, filter),
  ),
  variantStats: query(
    v.object({ variant: VariantSchema, length: FilterSchema.entries.length }),
    async (filter, context) => variantStats((await context.games()).finished, filter),
  ),
  beatenTime: query(IdSchema, async (id, context) =>
    beatenTime((await context.games()).finished, id),
  ),
  isNewcomer: query(v.null(), async (_, context) => (await context.games()).finished.length === 0),
  atHome: query(WordLengthSchema, async (length, context) =>
    atHome(await context.household(), length, context.today),
  ),
  createChallenge: query(
    v.object({ word: textUpTo(40), limit: TimeLimitSchema }),
    ({ word, limit }, { lexicon }) => createChallenge(word, limit, lexicon),
  ),
  analysis: query(IdSchema, analyse),
  otherAnalysis: query(OtherGameSchema, analyseOther),
  skillTrend: query(FilterSchema, skillTrend),
};
