import type { EntryResult, RoundOptions } from './list-round';

/** A list as it may be shown on a projector: with none of its words. */
export interface ListOverview {
  id: string;
  name: string;
  size: number;
  anyLetters: boolean;
  /** How many of its entries each game takes, for the games that play lists. */
  playable: Record<string, number>;
  /** The player's latest round. */
  round: RoundProgress | null;
}

interface RoundProgress extends RoundOptions {
  played: number;
  found: number;
  total: number;
  /** It has a move, if only on its first word, so starting another would lose something. */
  isBegun: boolean;
}

export interface RoundSummary {
  name: string;
  results: EntryResult[];
}
