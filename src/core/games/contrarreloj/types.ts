import type { InferOutput } from 'valibot';
import type { Untimed } from '../../play/record';
import type { GuessRefusal } from '../../tiles/guess';
import type { ScoredRow } from '../../tiles/scoring';
import type { Entry } from '../../words/entry';
import type { ActionSchema, KindSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';

/** Runs are compared only with others of their kind. */
export type RunKind = InferOutput<typeof KindSchema>;
export type RunSetup = InferOutput<typeof SetupSchema>;
export type RunOutcome = 'out-of-time' | 'gave-up';

export interface RunBoard {
  /** With its tildes. */
  word: string;
  guesses: string[];
}

export interface ClosedBoard extends RunBoard {
  result: 'won' | 'out-of-tries' | 'skipped' | 'unfinished';
}

export interface RunState {
  setup: RunSetup;
  closed: ClosedBoard[];
  /** Null once the run is over. */
  open: RunBoard | null;
  /** The time of play at which it ends. Each skip brings it nearer. */
  deadline: number;
  outcome: RunOutcome | null;
}

export interface RunWord extends Pick<ClosedBoard, 'word' | 'result'> {
  rows: ScoredRow[];
  /** Only once the run is over. */
  entry: Entry | null;
}

export interface RunView extends Omit<RunSetup, 'first'> {
  solved: number;
  words: RunWord[];
  /** Those of the open board. */
  rows: ScoredRow[];
  outcome: RunOutcome | null;
}

export interface Contrarreloj {
  request: InferOutput<typeof RequestSchema>;
  setup: RunSetup;
  action: InferOutput<typeof ActionSchema>;
  move: Untimed<InferOutput<typeof MoveSchema>>;
  state: RunState;
  view: RunView;
  refusal: GuessRefusal;
  tasks: object;
}
