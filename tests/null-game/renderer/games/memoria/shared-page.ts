import { memoria as description, type Memoria } from '../../../core/games/memoria';
import type { PageGame } from '../../play/page-game';
import { MemoriaScreen } from './memoria-screen';

export const memoria: PageGame<Memoria> = {
  name: 'Memoria',
  rules: description.rules,
  lists: description.lists,
  moveSchema: description.schemas.move,
  Screen: MemoriaScreen,
  refusalText: () => '',
};
