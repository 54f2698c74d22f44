import { lists } from '../../../core/games/adivina/list-play';
import { rules } from '../../../core/games/adivina/rules';
import { MoveSchema } from '../../../core/games/adivina/schema';
import type { Adivina } from '../../../core/games/adivina/types';
import type { PageGame } from '../../play/page-game';
import { AdivinaListScreen } from './lists/adivina-list-screen';
import { AS_TILES } from './lists/list-text';
import { refusalText } from './refusals';

export const adivina: PageGame<Adivina> = {
  ...AS_TILES,
  rules,
  lists,
  moveSchema: MoveSchema,
  Screen: AdivinaListScreen,
  refusalText,
};
