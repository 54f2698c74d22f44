import type { GenericSchema } from 'valibot';
import type { ListPlay } from '../../core/lists/list-turn';
import type { GameTypes, Timed } from '../../core/play/record';
import type { Rules } from '../../core/play/rules';
import type { PlayScreen } from './play-screen';

/**
 * What a game that plays lists exports from its `shared-page.ts`. It stands apart from the game's
 * index so that the page, which must be small, carries none of the game's other screens.
 */
export interface PageGame<T extends GameTypes = GameTypes> {
  name: string;
  /** The entries that it takes, if not all. */
  takes?: string;
  rules: Rules<T>;
  lists: ListPlay<T>;
  moveSchema: GenericSchema<unknown, Timed<T['move']>>;
  Screen: new () => PlayScreen<T>;
  refusalText(refusal: T['refusal']): string;
}
