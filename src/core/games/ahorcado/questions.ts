import * as v from 'valibot';
import { questionAbout } from '../../play/questions';
import { duoOf } from './duo';
import { ahorcadoStats } from './stats';
import type { Ahorcado } from './types';

const question = questionAbout<Ahorcado>();

export const questions = {
  stats: question(v.null(), async (_, context) => ahorcadoStats((await context.games()).finished)),

  /** The score after each round for two, oldest first. A new round gives up an unfinished one. */
  duos: question(v.null(), async (_, context) => {
    const { finished, unfinished } = await context.games();
    return [...finished, ...unfinished].flatMap(
      ({ state }) => duoOf({ ...state, outcome: state.outcome ?? 'gave-up' }) ?? [],
    );
  }),
};
