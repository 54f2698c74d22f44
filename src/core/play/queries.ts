import type { GenericSchema } from 'valibot';
import type { Game, GameTypes } from './record';
import type { PlayContext } from './rules';

/** One player's games of one kind. */
export interface PlayedGames<T extends GameTypes> {
  /** Oldest first. */
  finished: Game<T>[];
  /** The latest first. */
  unfinished: Game<T>[];
}

export interface QueryContext<T extends GameTypes = GameTypes> extends Omit<
  PlayContext<T>,
  'finished'
> {
  games(): Promise<PlayedGames<T>>;
  household(): Promise<(PlayedGames<T> & { name: string; isCurrent: boolean })[]>;
}

/** Something that a game's screens ask main outside a move, such as its statistics. */
export interface Query<T extends GameTypes = GameTypes, Payload = unknown, Answer = unknown> {
  payload: GenericSchema<unknown, Payload>;
  answer(payload: Payload, context: QueryContext<T>): Answer | Promise<Answer>;
}

/** Fixes the game, and leaves the types of each payload and answer to be inferred. */
export const queryAbout =
  <T extends GameTypes>() =>
  <Payload, Answer>(
    payload: GenericSchema<unknown, Payload>,
    answer: (payload: Payload, context: QueryContext<T>) => Answer | Promise<Answer>,
  ): Query<T, Payload, Answer> => ({ payload, answer });
