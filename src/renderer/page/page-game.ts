import type { GenericSchema } from 'valibot';
import type { ListTurn } from '../../core/lists/list-turn';
import type { GameTypes, Timed } from '../../core/play/record';
import type { Rules } from '../../core/play/rules';
import type { TurnScreen } from './turn-screen';

/** All that the shared page knows of a game. */
export interface PageGame<T extends GameTypes = GameTypes> {
  name: string;
  /** The entries that it takes, if not all. */
  takesText?: string;
  takes(word: string): boolean;
  setUp(turn: ListTurn): T['setup'];
  rules: Pick<Rules<T>, 'start' | 'apply' | 'status' | 'wordsShown'>;
  moveSchema: GenericSchema<unknown, Timed<T['move']>>;
  newScreen(): TurnScreen<T>;
}
