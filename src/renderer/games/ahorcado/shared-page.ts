import { lists } from '../../../core/games/ahorcado/list-play';
import { rules } from '../../../core/games/ahorcado/rules';
import { MoveSchema } from '../../../core/games/ahorcado/schema';
import type { Ahorcado } from '../../../core/games/ahorcado/types';
import type { PageGame } from '../../play/page-game';
import { AhorcadoListScreen } from './ahorcado-list-screen';
import './ahorcado.css';
import { refusalText } from './text';

export const ahorcado: PageGame<Ahorcado> = {
  name: 'Ahorcado',
  rules,
  lists,
  moveSchema: MoveSchema,
  Screen: AhorcadoListScreen,
  refusalText,
};
