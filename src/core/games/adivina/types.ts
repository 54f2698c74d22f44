import type { InferOutput } from 'valibot';
import type { Day } from '../../values/calendar';
import type { GlossaryEntry, WordLength } from '../../words/lexicon';
import type { Untimed } from '../../play/rules';
import type { AskedHint, Hint } from './hints';
import type { TimeLimit } from './limits';
import type { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';
import type { ScoredRow } from '../../tiles/scoring';

export type AdivinaSetup = InferOutput<typeof SetupSchema>;
export type AdivinaOutcome = 'won' | 'out-of-tries' | 'out-of-time' | 'gave-up';

export interface AdivinaState {
  setup: AdivinaSetup;
  /** Folded. */
  secret: string;
  guesses: string[];
  hints: AskedHint[];
  outcome: AdivinaOutcome | null;
}

export interface AdivinaEnding {
  outcome: AdivinaOutcome;
  word: string;
  entry: GlossaryEntry | null;
  /** The code that sets this game for someone else; null for a daily word. */
  code: string | null;
}

export interface AdivinaView {
  game: 'adivina';
  mode: AdivinaSetup['mode'];
  day: Day | null;
  length: WordLength;
  limit: TimeLimit;
  hard: boolean;
  rows: ScoredRow[];
  hints: Hint[];
  ending: AdivinaEnding | null;
}

export interface Adivina {
  request: InferOutput<typeof RequestSchema>;
  setup: AdivinaSetup;
  action: InferOutput<typeof ActionSchema>;
  move: Untimed<InferOutput<typeof MoveSchema>>;
  state: AdivinaState;
  view: AdivinaView;
}
