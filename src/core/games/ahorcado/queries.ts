import * as v from 'valibot';
import { queryAbout } from '../../play/queries';
import { currentDuo, duoOf } from './duo';
import { ahorcadoStats } from './stats';
import type { Ahorcado } from './types';

const query = queryAbout<Ahorcado>();

export const queries = {
  stats: query(v.null(), async (_, context) => {
    const stats = ahorcadoStats((await context.games()).finished);
    return { ...stats, lastDuo: stats.lastDuo && currentDuo(stats.lastDuo, context.players) };
  }),

  /** The score after each round for two, oldest first. A new round gives up one that was begun. */
  duos: query(v.null(), async (_, context) => {
    const { finished, unfinished } = await context.games();
    return [...finished, ...unfinished.filter(({ state }) => state.tried.length > 0)]
      .flatMap(({ state }) => duoOf({ ...state, outcome: state.outcome ?? 'gave-up' }) ?? [])
      .map((duo) => currentDuo(duo, context.players));
  }),
};
