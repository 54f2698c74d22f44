import { isSameName } from '../../players/names';
import type { AhorcadoState, Duo, DuoPlayer } from './types';

/** The two players, with the point of this round once it is over. */
export function duoOf({ setup, outcome }: AhorcadoState): Duo | null {
  if (setup.mode !== 'duo') return null;
  const award = (player: DuoPlayer, wins: boolean) => ({
    ...player,
    score: player.score + Number(wins),
  });
  return {
    guesser: award(setup.guesser, outcome === 'won'),
    setter: award(setup.setter, outcome !== null && outcome !== 'won'),
  };
}

export const swapRoles = ({ setter, guesser }: Duo): Duo => ({ setter: guesser, guesser: setter });

/** These two in their roles, with the points that their last round together left them. */
export function carryScores(setter: string, guesser: string, earlier: readonly Duo[]): Duo {
  const scoreOf = (name: string, duo?: Duo) =>
    [duo?.setter, duo?.guesser].find((player) => player && isSameName(player.name, name))?.score;
  const last = earlier
    .filter((duo) => [setter, guesser].every((name) => scoreOf(name, duo) !== undefined))
    .at(-1);
  return {
    setter: { name: setter, score: scoreOf(setter, last) ?? 0 },
    guesser: { name: guesser, score: scoreOf(guesser, last) ?? 0 },
  };
}
