import { isPlayedOnce, isWorthKeeping, slotOf } from './games';
import type { Game } from '../play/record';

export interface SlotHolders {
  /** The game to open instead, when the slot is an occasion that has been played or begun. */
  earlier: Game | undefined;
  /** Starting gives these up. */
  underWay: Game[];
  /** These give way without a trace. */
  untouched: Game[];
}

/** What stands in the way of a new game. */
export function slotHolders(
  game: Game,
  games: { finished: readonly Game[]; unfinished: readonly Game[] },
): SlotHolders {
  const slot = slotOf(game);
  const sharesSlot = (other: Game) => slotOf(other) === slot;
  const unfinished = games.unfinished.filter(sharesSlot);
  return {
    earlier: isPlayedOnce(game) ? (unfinished[0] ?? games.finished.find(sharesSlot)) : undefined,
    underWay: unfinished.filter(isWorthKeeping),
    untouched: unfinished.filter((other) => !isWorthKeeping(other)),
  };
}
