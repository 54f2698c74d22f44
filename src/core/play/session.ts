import type { AnyGame } from './games';
import type { Refusal } from './refusal';

/** A game as the renderer sees it. */
export interface Session<View = AnyGame['view']> {
  id: string;
  view: View;
  paused: boolean;
  over: boolean;
  clock: { elapsedMs: number; remainingMs: number | null; running: boolean };
}

/** An unfinished game, as the menu names it. */
export interface SavedSummary {
  id: string;
  view: AnyGame['view'];
}

export type StartResult =
  { session: Session } | { refusal: Refusal } | { occupiedBy: SavedSummary };

export interface MoveResult {
  session: Session | null;
  refusal: Refusal | null;
}
