import type { Fact } from '../tiles/facts';
import type { ScoredRow } from '../tiles/scoring';
import type { Told, WordCount } from './clues';

export interface PossibleWords extends WordCount {
  /** When they are few: the everyday ones, then the others. An offensive secret is left out. */
  words: { word: string; isEveryday: boolean }[] | null;
}

/** The one thing most worth saying about a guess. */
export type Reason =
  /** Too little was known to aim at a word. */
  | { kind: 'opening' | 'fitting'; newLetters: number }
  | { kind: 'only-word' | 'likeliest' | 'less-known' | 'defined' | 'topic-unknown' }
  /** One of so many that were as well known. */
  | { kind: 'equal-chance'; among: number }
  // The rest could not have won.
  | { kind: 'probe'; newLetters: number }
  | { kind: 'ignored'; facts: Fact[] }
  | { kind: 'off-topic'; topic: string }
  | { kind: 'not-defined' | 'not-a-form' };

export interface Advice {
  word: string;
  couldWin: boolean;
  /** How many words stay possible on average, after this word and after the guess. */
  leaves: number;
  guessLeaves: number;
}

export interface GuessReport extends ScoredRow {
  /** What the player was told just before this guess. */
  told: Told[];
  before: PossibleWords;
  after: PossibleWords;
  skill: number;
  luck: number;
  isLastTry: boolean;
  reason: Reason;
  /** What the coach would have played instead. Null when it is no word to name. */
  advice: Advice | null;
}

export interface Analysis {
  anyForm: boolean;
  guesses: GuessReport[];
  /** Means over the guesses; null for a game with none. */
  skill: number | null;
  luck: number | null;
  coachGame: ScoredRow[];
}
