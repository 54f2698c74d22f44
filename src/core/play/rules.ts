import type { PlayerSummary } from '../players/names';
import type { Seat } from '../players/seats';
import type { Settings } from '../players/settings';
import type { Day } from '../values/calendar';
import type { Random } from '../values/random';
import type { Lexicon } from '../words/lexicon';
import type { Decision, NOT_NOW } from '../values/decision';
import type { Game, GameTypes, Timed } from './record';

/** What the play service asks of every game, besides the player's own actions. */
export type ServiceAction = { type: 'giveUp' } | { type: 'timeout' } | { type: 'automatic' };

/** A game's tasks as it calls them: they run in the worker, and never stall the clock. */
export type Background<Tasks> = {
  [Name in keyof Tasks]: Tasks[Name] extends (...details: infer Details) => infer Result
    ? (...details: Details) => Promise<Result>
    : never;
};

export interface PlayContext<T extends GameTypes = GameTypes> {
  lexicon: Lexicon;
  background: Background<T['tasks']>;
  random: Random;
  today: Day;
  settings: Settings;
  /** Everyone who plays on this computer. */
  players: readonly PlayerSummary[];
  /** The player's finished games of this kind, oldest first. See `needsWholeHistory`. */
  finished(): Game<T>[];
  /** The words of one of the app's lists, as they are played. None once it is deleted. */
  listedWords(list: string): Promise<string[]>;
}

export interface Status {
  over: boolean;
  /** The time of play at which the service sends `timeout`. */
  deadline: number | null;
  clockRuns: boolean;
  /** When set, the service sends `automatic` after this many milliseconds. */
  automaticInMs: number | null;
}

/** A word that a finished game put in front of the player. */
export interface ShownWord {
  /** With its tildes. It may be a phrase. */
  word: string;
  /** `helped` is found with its definition asked for as a hint. */
  result: 'found' | 'helped' | 'missed';
  /** Where several people play, it counts only for the player in this seat. */
  guesser?: Seat;
  /** For a list's word: how the list writes it, its clue there, and the list's name. */
  written?: string;
  clue?: string;
  list?: string;
}

export type Verdict<Value, T extends GameTypes> = Decision<Value, T['refusal'] | typeof NOT_NOW>;

/**
 * `setUp` and `decide` consult the word lists and chance, and put what they learn in the set-up
 * and the moves. `start` and `apply` consult nothing, so a stored game replays the same under any
 * later dictionary.
 */
export interface Rules<T extends GameTypes = GameTypes> {
  /**
   * False only if the first view is the same whatever `setUp` draws. It can then be shown before a
   * long history is read, and `setUp` runs again, on all of it, before the first move.
   */
  needsWholeHistory(request: T['request'], settings: Settings): boolean;
  setUp(
    request: T['request'],
    context: PlayContext<T>,
  ): Verdict<T['setup'], T> | Promise<Verdict<T['setup'], T>>;
  /** Games with the same slot cannot be started side by side. */
  slot(setup: T['setup']): string;
  /** Whether its slot is one occasion: asking again opens that game, and one result counts. */
  isPlayedOnce(setup: T['setup']): boolean;
  start(setup: T['setup']): T['state'];
  decide(
    state: T['state'],
    action: T['action'] | ServiceAction,
    context: PlayContext<T>,
  ): Verdict<T['move'], T> | Promise<Verdict<T['move'], T>>;
  /** Null when the move cannot follow that state, as in a damaged file. */
  apply(state: T['state'], move: Timed<T['move']>): T['state'] | null;
  status(state: T['state']): Status;
  /** Whether dropping it unfinished would lose anything. */
  isWorthKeeping(state: T['state']): boolean;
  /** Holds no secret until the game is over. */
  view(state: T['state'], lexicon: Lexicon): T['view'];
  wordsShown(state: T['state']): ShownWord[];
}
