import { lists } from '../../../core/games/ortografia/list-play';
import { rules } from '../../../core/games/ortografia/rules';
import { MoveSchema } from '../../../core/games/ortografia/schema';
import type { Ortografia } from '../../../core/games/ortografia/types';
import type { PageGame } from '../../play/page-game';
import { OrtografiaScreen } from './ortografia-screen';
import { NAME, refusalText } from './text';

export const ortografia: PageGame<Ortografia> = {
  name: NAME,
  rules,
  lists,
  moveSchema: MoveSchema,
  Screen: OrtografiaScreen,
  refusalText,
};
