import type { Oversight } from '../tiles/knowledge';
import type { ScoredRow } from '../tiles/scoring';

/** The word lists of one length, folded. */
export interface CoachLists {
  accepted: readonly string[];
  secrets: readonly string[];
  /** Most frequent first. */
  common: readonly string[];
  offensive: readonly string[];
}

export interface PlayedGame {
  /** Folded. A challenge's may be any accepted word, and an old game's may have left the lists. */
  secret: string;
  guesses: readonly string[];
  hard: boolean;
}

export interface GuessReport extends ScoredRow {
  /** How many secrets were possible. */
  before: number;
  after: number;
  /** The words still possible, offensive ones aside, when there are few. */
  remaining: string[] | null;
  skill: number;
  luck: number;
  oversights: Oversight[];
  /** What the coach would have played in this guess's place. */
  coachWord: string;
  /** How many secrets stay possible on average, for the guess and for the coach's word. */
  expectedAfter: number;
  coachExpectedAfter: number;
}

export interface Analysis {
  /** What counted as a possible secret: the secret list, or every accepted word. */
  pool: 'secrets' | 'accepted';
  guesses: GuessReport[];
  /** Means over the guesses; null for a game with none. */
  skill: number | null;
  luck: number | null;
  coachGame: (ScoredRow & { after: number })[];
}
