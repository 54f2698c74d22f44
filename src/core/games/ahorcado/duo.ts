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
