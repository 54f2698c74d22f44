import * as v from 'valibot';
import type { Game } from '../../play/record';
import { queryAbout } from '../../play/queries';
import { winStreaks } from '../../play/streaks';
import type { GameDescription } from '../description';
import { lists } from './list-play';
import { rightIn, winnerOf } from './ring';
import { playRules } from './rules';
import { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';
import { setUp } from './set-up';
import type { Rueda, RingState } from './types';

const scoreOf = ({ sides: [side] }: RingState) => (side ? rightIn(side) : 0);

/** Of the rings that the player played alone. A list's count in no statistics. */
function statsOf(games: readonly Game<Rueda>[]) {
  const states = games.map(({ state }) => state);
  const own = states.filter(({ setup }) => setup.mode === 'solo' || setup.mode === 'daily');
  const wins = own.map((state) => winnerOf(state) === 0);
  return {
    games: own.length,
    wins: wins.filter(Boolean).length,
    streaks: winStreaks(wins),
    scores: own.map(scoreOf),
    duos: states.filter(({ setup }) => setup.mode === 'duo').length,
  };
}

const query = queryAbout<Rueda>();

export const rueda = {
  schemas: { request: RequestSchema, setup: SetupSchema, action: ActionSchema, move: MoveSchema },
  rules: { ...playRules, setUp },
  queries: {
    stats: query(v.null(), async (_, context) => statsOf((await context.games()).finished)),
  },
  lists,
  seats: (setup) => (setup.mode === 'duo' ? setup.seats : []),
  daily: {
    puzzles: ['rueda'],
    standing(state) {
      if (state.setup.mode !== 'daily') return null;
      const ended = winnerOf(state) === 0 ? 'won' : 'lost';
      const { day } = state.setup;
      return {
        puzzle: 'rueda',
        day,
        state: state.outcome ? ended : 'begun',
        score: scoreOf(state),
      };
    },
  },
} satisfies GameDescription<Rueda>;
