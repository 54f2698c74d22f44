import type { Day } from '../values/calendar';
import type { Refusal } from '../values/decision';

/** The types that a game fills in. Shared code sees no more of them than this. */
export interface GameTypes {
  request: { game: string };
  setup: { game: string };
  action: { type: string };
  move: { type: string };
  state: unknown;
  view: { game: string };
  refusal: Refusal;
  /** Functions that run in the worker: what `tasks(lexicon)` returns, in the game's `tasks.ts`. */
  tasks: object;
}

/** A move with the milliseconds of play that had gone when it was made. */
export type Timed<Move> = Move & { at: number };
export type Untimed<Move> = Move extends unknown ? Omit<Move, 'at'> : never;

/** All that is stored of a game. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  id: string;
  /** Orders the games. It rises with every save, whatever the wall clock does. */
  stamp: number;
  /** The computer that saved it last. */
  origin?: string;
  /** The local date on which it began. */
  startedOn: Day;
  /** The date of its last move, when that is a later one. */
  playedOn?: Day;
  elapsedMs: number;
  setup: T['setup'];
  /** How it went on other computers, where it was played another way. They count in no figure. */
  otherMoves?: Timed<T['move']>[][];
  moves: Timed<T['move']>[];
}

export interface Game<T extends GameTypes = GameTypes> {
  record: GameRecord<T>;
  state: T['state'];
}
