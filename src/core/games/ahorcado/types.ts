import type { InferOutput } from 'valibot';
import type { TurnView } from '../../lists/list-turn';
import type { Entry } from '../../words/entry';
import type { WordChoice } from '../../words/word-choice';
import type { Untimed } from '../../play/record';
import type { NameRefusal } from '../../players/names';
import type { Seat } from '../../players/seats';
import type { SecretRefusal } from './secret';
import type { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';

export type AhorcadoSetup = InferOutput<typeof SetupSchema>;
export type AhorcadoOutcome = 'won' | 'out-of-tries' | 'gave-up';

export interface DuoPlayer extends Seat {
  score: number;
}

export interface Duo {
  setter: DuoPlayer;
  guesser: DuoPlayer;
}

export interface AhorcadoState {
  setup: AhorcadoSetup;
  tried: string[];
  clueBought: boolean;
  outcome: AhorcadoOutcome | null;
}

export interface AhorcadoView {
  game: 'ahorcado';
  /** One of `solo`, `duo` and `list` is set. */
  solo: (WordChoice & { clueHidden: boolean }) | null;
  duo: Duo | null;
  list: TurnView | null;
  /** A character for each place: null until it is found. */
  slots: (string | null)[];
  tried: { letter: string; hit: boolean }[];
  misses: number;
  triesLeft: number;
  clue: string | null;
  clueForSale: boolean;
  ending: { outcome: AhorcadoOutcome; word: string; entry: Entry | null } | null;
}

export interface Ahorcado {
  request: InferOutput<typeof RequestSchema>;
  setup: AhorcadoSetup;
  action: InferOutput<typeof ActionSchema>;
  move: Untimed<InferOutput<typeof MoveSchema>>;
  state: AhorcadoState;
  view: AhorcadoView;
  refusal:
    | NameRefusal
    | SecretRefusal
    | { reason: 'letter-tried'; letter: string }
    | { reason: 'not-a-letter' | 'last-try' | 'empty-topic' };
  tasks: Record<string, never>;
}
