import { tidyName, type PlayerSummary } from '../../players/names';
import { currentSeat, isSameSeat, seatFor, type Seat } from '../../players/seats';
import type { AhorcadoState, Duo, DuoPlayer } from './types';

/** The two players, with the point of this round once it is over. With no letter tried it has none. */
export function duoOf({ setup, outcome, tried }: AhorcadoState): Duo | null {
  if (setup.mode !== 'duo') return null;
  const award = (player: DuoPlayer, wins: boolean) => ({
    ...player,
    score: player.score + Number(wins),
  });
  return {
    guesser: award(setup.guesser, outcome === 'won'),
    setter: award(setup.setter, outcome !== null && outcome !== 'won' && tried.length > 0),
  };
}

export const swapRoles = ({ setter, guesser }: Duo): Duo => ({ setter: guesser, guesser: setter });

/** The same score, under the names that its players have now. */
export const currentDuo = ({ setter, guesser }: Duo, players: readonly PlayerSummary[]): Duo => ({
  setter: currentSeat(setter, players),
  guesser: currentSeat(guesser, players),
});

/** Seats the two who are named, with the points that their last round together left them. */
export function carryScores(
  names: Record<keyof Duo, string>,
  earlier: readonly Duo[],
  players: readonly PlayerSummary[],
): Duo {
  const setter = seatFor(tidyName(names.setter), players);
  const guesser = seatFor(tidyName(names.guesser), players);
  const scoreOf = (seat: Seat, duo?: Duo) =>
    [duo?.setter, duo?.guesser].find((other) => other && isSameSeat(other, seat))?.score;
  const last = earlier
    .map((duo) => currentDuo(duo, players))
    .filter((duo) => [setter, guesser].every((seat) => scoreOf(seat, duo) !== undefined))
    .at(-1);
  return {
    setter: { ...setter, score: scoreOf(setter, last) ?? 0 },
    guesser: { ...guesser, score: scoreOf(guesser, last) ?? 0 },
  };
}
