import type { InferOutput } from 'valibot';
import type { Untimed } from '../../play/record';
import type { NameRefusal } from '../../players/names';
import type { tasks } from './tasks';
import type { ActionSchema, MoveSchema, SetupSchema } from './schema';

export type CazaletrasSetup = InferOutput<typeof SetupSchema>;

export interface Turn {
  seat: number;
  /** Counts from 1. */
  gridNumber: number;
  kind: 'word' | 'pass' | 'timeout';
  word: string | null;
  points: number;
  /** The best word that the grid offered, among those that people know. */
  best: { word: string; points: number } | null;
}

export interface CazaletrasState {
  setup: CazaletrasSetup;
  phase: 'dealing' | 'playing' | 'judging' | 'finished' | 'abandoned';
  grid: string;
  gridsDealt: number;
  seat: number;
  turnStartedAt: number;
  /** The cells of the word that is being judged. */
  proposal: number[];
  turns: Turn[];
}

export interface Standing {
  seat: number;
  name: string;
  score: number;
  /** Equal scores share a place. */
  place: number;
}

export interface CazaletrasView extends Omit<CazaletrasState, 'turnStartedAt'> {
  game: 'cazaletras';
  /** In seat order. */
  standings: Standing[];
  /** Whether the word being judged is a verb with a pronoun, which the dictionary never takes. */
  proposalHasPronoun: boolean;
}

export interface Cazaletras {
  request: CazaletrasSetup;
  setup: CazaletrasSetup;
  action: InferOutput<typeof ActionSchema>;
  move: Untimed<InferOutput<typeof MoveSchema>>;
  state: CazaletrasState;
  view: CazaletrasView;
  refusal:
    | NameRefusal
    | { reason: 'word-short'; minimum: number }
    | { reason: 'letter-unavailable'; letter: string };
  tasks: ReturnType<typeof tasks>;
}
