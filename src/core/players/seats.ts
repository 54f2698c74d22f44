import * as v from 'valibot';
import { textUpTo } from '../values/schema-parts';
import { isSameName, NameSchema, type PlayerSummary } from './names';

export const SEAT_ENTRIES = {
  /** As it was when the game was played. */
  name: NameSchema,
  /** The id of the player who sat there. A guest has none. */
  player: v.exactOptional(textUpTo(40)),
};

/** A place in a game for several people. */
export interface Seat {
  name: string;
  player?: string;
}

export const answersTo = ({ id, aliases }: PlayerSummary, wanted: string | undefined): boolean =>
  id === wanted || aliases.some((alias) => alias === wanted);

/** The seat for a name that has just been typed: a player's if one is called so, else a guest's. */
export function seatFor(name: string, players: readonly PlayerSummary[]): Seat {
  const player = players.find((each) => isSameName(each.name, name));
  return player ? { name, player: player.id } : { name };
}

/** A stored seat under the id and the name that its player has now. */
export function currentSeat<Taken extends Seat>(
  seat: Taken,
  players: readonly PlayerSummary[],
): Taken {
  const player = players.find((each) => answersTo(each, seat.player));
  return player ? { ...seat, name: player.name, player: player.id } : seat;
}

/** A guest has only a name to be known by. */
export const isSameSeat = (one: Seat, other: Seat): boolean =>
  one.player === other.player && (one.player !== undefined || isSameName(one.name, other.name));
