import type { Day } from '../values/calendar';
import type { Refusal } from './decision';
import type { GameTypes } from './record';

/** A game as the renderer sees it. */
export interface Session<View = GameTypes['view']> {
  id: string;
  view: View;
  paused: boolean;
  over: boolean;
  clock: { elapsedMs: number; remainingMs: number | null; running: boolean };
}

/** A game as the menu and the history list it. */
export interface GameSummary<View = GameTypes['view']> {
  id: string;
  startedOn: Day;
  view: View;
}

export type StartResult =
  { session: Session } | { refusal: Refusal } | { occupiedBy: GameSummary[] };

export interface MoveResult {
  session: Session | null;
  refusal: Refusal | null;
}
