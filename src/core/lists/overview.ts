import type { RoundOptions } from './list-round';
import type { Score, Standing } from './standing';

/** A list among the others. Like its overview, it has none of its words: it may be on a projector. */
export interface ListCard {
  id: string;
  name: string;
  size: number;
  /** The player's latest round. */
  round: RoundProgress | null;
}

export interface ListOverview extends ListCard {
  anyLetters: boolean;
  /** How many of its entries each game takes, for the games that play lists. */
  playable: Record<string, number>;
}

export interface RoundProgress extends RoundOptions, Pick<Standing, 'played' | 'isOutdated'> {
  total: number;
  /** As `numberInRound` gives it. */
  number: number | null;
  /** It has a move, if only on its first word, so starting another would lose something. */
  isBegun: boolean;
  /** It goes over the entries that the first attempt missed. */
  isRepetition: boolean;
  /** That of the first attempt. */
  score: Score;
}

export interface RoundSummary extends Pick<Standing, 'results' | 'toRepeat' | 'isOutdated'> {
  name: string;
}
