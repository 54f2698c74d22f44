import type { Day } from '../values/calendar';
import type { Refusal } from '../values/decision';
import type { DailyStanding } from './daily';
import type { GameTypes } from './record';

/** A game as the renderer sees it. */
export interface Session<View = GameTypes['view']> {
  id: string;
  view: View;
  paused: boolean;
  over: boolean;
  clock: { elapsedMs: number; remainingMs: number | null; running: boolean };
  /** For a puzzle of the day. */
  daily?: DailyStanding;
  /** The games that were given up for it, in the reply that starts it. */
  abandoned?: GameSummary[];
}

/** A game as the menu and the history list it. */
export interface GameSummary<View = GameTypes['view']> {
  id: string;
  startedOn: Day;
  /** Null if it has no clock. */
  remainingMs: number | null;
  view: View;
}

export interface HistoryLine extends GameSummary {
  over: boolean;
  /** Another computer played the same game or occasion, and its result is the one that counts. */
  isSetAside: boolean;
}

export type StartResult =
  { session: Session } | { refusal: Refusal } | { occupiedBy: GameSummary[] };

export interface MoveResult {
  session: Session | null;
  refusal: Refusal | null;
}
