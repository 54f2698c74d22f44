import type { InferOutput } from 'valibot';
import type { TurnView } from '../../lists/list-turn';
import type { Untimed } from '../../play/record';
import type { NameRefusal } from '../../players/names';
import type { Day } from '../../values/calendar';
import type { Entry, WordLevel } from '../../words/entry';
import type { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';

export type RingSetup = InferOutput<typeof SetupSchema>;
export type Clue = RingSetup['rings'][0][number];
type Move = Untimed<InferOutput<typeof MoveSchema>>;
export type Answer = Omit<Extract<Move, { type: 'answer' }>, 'type'>;

/** One player or team, and their way round their ring. */
export interface Side {
  /** For each clue; null while it is open. */
  answers: (Answer | null)[];
  /** The clue that they are asked, or will be when their turn comes. */
  place: number;
  /** How many of the clues, from the first, they have been shown. */
  seen: number;
  usedMs: number;
  isOutOfTime: boolean;
}

export interface RingState {
  setup: RingSetup;
  sides: Side[];
  /** The side whose turn it is, and the time of play at which it came. */
  turn: number;
  turnAt: number;
  /** How many moves have been made. */
  step: number;
  /** The clue that the last move answered. */
  last: { side: number; place: number } | null;
  outcome: 'played-out' | 'out-of-time' | 'gave-up' | null;
}

export interface LetterView {
  letter: string;
  /** Null while it is open. */
  answer: Answer | null;
  /** Null until it is answered or the game is over. */
  word: string | null;
  /** The rest comes at the end: the dictionary's entry, or what the list says. */
  entry: Entry | null;
  listed: { written: string; clue: string } | null;
}

export interface SideView {
  /** Null for someone who plays alone. */
  name: string | null;
  letters: LetterView[];
  right: number;
  wrong: number;
  /** As it was when the turn last changed. Null with no clock. */
  remainingMs: number | null;
}

export interface RingView {
  game: 'rueda';
  mode: RingSetup['mode'];
  level: WordLevel | null;
  limit: number | null;
  day: Day | null;
  list: TurnView | null;
  sides: SideView[];
  turn: number;
  step: number;
  /** Null once the game is over. `lengths` has the letters of each word of the answer. */
  clue: (Omit<Clue, 'wanted'> & { isInitial: boolean; lengths: number[] }) | null;
  last: LetterView | null;
  outcome: RingState['outcome'];
  /** Both sides can still play, or could when the game was given up. */
  isContested: boolean;
  /** The side that has won: alone, with more than half right. Null for none, or a draw. */
  winner: number | null;
}

export interface Rueda {
  request: InferOutput<typeof RequestSchema>;
  setup: RingSetup;
  action: InferOutput<typeof ActionSchema>;
  move: Move;
  state: RingState;
  view: RingView;
  refusal:
    | NameRefusal
    | { reason: 'no-answer' | 'day-unavailable' }
    | { reason: 'other-letter'; letter: string; isInitial: boolean }
    | { reason: 'also-fits'; typed: string };
  tasks: Record<string, never>;
}
