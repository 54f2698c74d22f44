import type { InferOutput } from 'valibot';
import type { TurnView } from '../../lists/list-turn';
import type { Day } from '../../values/calendar';
import type { Entry } from '../../words/entry';
import type { NO_SUCH_WORDS, WordChoice } from '../../words/word-choice';
import type { Untimed } from '../../play/record';
import type { GuessRefusal } from '../../tiles/guess';
import type { Puzzle } from '../../tiles/puzzle';
import type { CodeRefusal } from './challenges/challenge-code';
import type { tasks } from './tasks';
import type { AskedHint, HintKind } from './hints/hints';
import type { Hint } from '../../tiles/hint';
import type { TimeLimit } from './limits';
import type { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';
import type { VariantName } from './variants/variants';
import type { ScoredRow } from '../../tiles/scoring';

export type AdivinaSetup = InferOutput<typeof SetupSchema>;
export type AdivinaOutcome = 'won' | 'out-of-tries' | 'out-of-time' | 'gave-up';

export interface AdivinaState {
  setup: AdivinaSetup;
  /** The first, as it is played. Hints and the coach are for puzzles that have no other. */
  secret: string;
  guesses: string[];
  hints: AskedHint[];
  outcome: AdivinaOutcome | null;
}

export interface AdivinaEnding {
  outcome: AdivinaOutcome;
  /** One for each board. */
  words: { word: string; entry: Entry | null }[];
  /** The code that sets this game for someone else; null for a daily word or a variant. */
  code: string | null;
}

export interface AdivinaView extends Omit<Puzzle, 'secrets'> {
  game: 'adivina';
  mode: AdivinaSetup['mode'];
  day: Day | null;
  variant: VariantName | null;
  list: (TurnView & { shownClue: string | null }) | null;
  length: number;
  limit: TimeLimit;
  hard: boolean;
  choice: WordChoice | null;
  /** Only a challenge can be a plural or a conjugated form, and then the guesser is told. */
  isInflected: boolean;
  guesses: string[];
  boards: ScoredRow[][];
  hints: Hint[];
  /** What the bulb would tell. */
  nextHint: HintKind | null;
  ending: AdivinaEnding | null;
}

export interface Adivina {
  request: InferOutput<typeof RequestSchema>;
  setup: AdivinaSetup;
  action: InferOutput<typeof ActionSchema>;
  move: Untimed<InferOutput<typeof MoveSchema>>;
  state: AdivinaState;
  view: AdivinaView;
  refusal:
    | GuessRefusal
    | CodeRefusal
    | typeof NO_SUCH_WORDS
    | { reason: 'no-more-hints' | 'day-unavailable' | 'day-spent' | 'challenge-length' };
  tasks: ReturnType<typeof tasks>;
}
