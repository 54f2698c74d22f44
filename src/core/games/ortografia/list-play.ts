import type { ListPlay } from '../../lists/list-turn';
import { turnsOf } from './attempts';
import { ROUND_WORDS } from './deal';
import type { Ortografia } from './types';

/** A week's test words are one round, and not one of ten and another of the rest. */
const MOST_AT_ONCE = 2 * ROUND_WORDS;

export const lists: ListPlay<Ortografia> = {
  takes: () => true,
  deal: (left) => left.slice(0, left.length > MOST_AT_ONCE ? ROUND_WORDS : undefined),
  request: (turns) => ({
    game: 'ortografia',
    source: { kind: 'list', turns },
    isDictated: turns[0].isDictated ?? false,
  }),
  turnsOf,
};
