import { entryKey } from '../../lists/identity';
import type { ListPlay } from '../../lists/list-turn';
import { turnsOf } from './attempts';
import { ROUND_WORDS } from './limits';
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
  carry(moves, before, after) {
    // Only first answers count, and they come in the order of the turns.
    const answers = moves.filter((move) => move.type === 'answer');
    const firsts = new Map(before.map((turn, at) => [entryKey(turn), answers[at]]));
    return after.flatMap((turn) => {
      const answer = firsts.get(entryKey(turn));
      if (!answer) return [];
      const isCopied = !answer.isRight && answer !== moves.at(-1);
      return isCopied ? [answer, { type: 'copy' as const, at: answer.at }] : [answer];
    });
  },
};
