import type { GenericSchema } from 'valibot';
import type { ListPlay } from '../lists/list-turn';
import type { DailyPlay } from '../play/daily';
import type { Query } from '../play/queries';
import type { GameTypes, Timed } from '../play/record';
import type { Seat } from '../players/seats';
import type { Rules } from '../play/rules';

/** All that shared code knows of a game. */
export interface GameDescription<T extends GameTypes = GameTypes> {
  /** Stored set-ups and moves are checked and kept as they are: their schemas take no defaults. */
  schemas: {
    request: GenericSchema<unknown, T['request']>;
    setup: GenericSchema<unknown, T['setup']>;
    action: GenericSchema<unknown, T['action']>;
    move: GenericSchema<unknown, Timed<T['move']>>;
  };
  rules: Rules<T>;
  queries: Record<string, Query<T>>;
  /** For a game that can play a word list. */
  lists?: ListPlay<T>;
  /** For a game that has puzzles of the day, which keep the streak. */
  daily?: DailyPlay<T>;
  /** For a game that seats the household's players: who sat in one. */
  seats?(setup: T['setup']): readonly Seat[];
}
