import type { Day } from '../values/calendar';
import type { GridScout } from '../games/cazaletras/scout';
import type { Lexicon } from '../words/lexicon';
import type { Random } from '../values/random';
import type { Refusal } from './refusal';
import type { Settings } from '../players/settings';

export type Decision<T> = { accepted: T } | { refusal: Refusal };

export const accept = <T>(accepted: T): Decision<T> => ({ accepted });
export const refuse = (refusal: Refusal): Decision<never> => ({ refusal });

/** A move with the milliseconds of play that had gone when it was made. */
export type Timed<Move> = Move & { at: number };
export type Untimed<Move> = Move extends unknown ? Omit<Move, 'at'> : never;

/** What the play service asks of every game, besides the player's own actions. */
export type ServiceAction = { type: 'giveUp' } | { type: 'timeout' } | { type: 'automatic' };

export interface PlayContext {
  lexicon: Lexicon;
  scout: GridScout;
  random: Random;
  today: Day;
  settings: Settings;
  /** The secrets of the finished games of a slot, oldest first. */
  pastSecrets(slot: string): string[];
}

export interface Status {
  over: boolean;
  /** The time of play at which the service sends `timeout`. */
  deadline: number | null;
  clockRuns: boolean;
  /** When set, the service sends `automatic` after this many milliseconds. */
  automaticInMs: number | null;
}

export interface GameTypes {
  request: unknown;
  setup: unknown;
  action: unknown;
  move: unknown;
  state: unknown;
  view: unknown;
}

/**
 * One game. `setUp` and `decide` consult the word lists and chance, and put what they learn in the
 * set-up and the moves. `start` and `apply` consult nothing, so a stored game replays the same
 * under any later dictionary.
 */
export interface Rules<T extends GameTypes> {
  setUp(request: T['request'], context: PlayContext): Decision<T['setup']>;
  /** Games with the same slot cannot be started side by side. */
  slot(setup: T['setup']): string;
  start(setup: T['setup']): T['state'];
  decide(
    state: T['state'],
    action: T['action'] | ServiceAction,
    context: PlayContext,
  ): Decision<T['move']> | Promise<Decision<T['move']>>;
  /** Null when the move cannot follow that state, as in a damaged file. */
  apply(state: T['state'], move: Timed<T['move']>): T['state'] | null;
  status(state: T['state']): Status;
  /** Whether to ask before a new game takes this one's slot. */
  isWorthKeeping(state: T['state']): boolean;
  /** Holds no secret until the game is over. */
  view(state: T['state'], lexicon: Lexicon): T['view'];
}
