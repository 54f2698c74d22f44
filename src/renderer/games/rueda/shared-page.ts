import { lists, listSetup } from '../../../core/games/rueda/list-play';
import { playRules } from '../../../core/games/rueda/rules';
import { MoveSchema } from '../../../core/games/rueda/schema';
import type { Rueda } from '../../../core/games/rueda/types';
import { accept, NOT_NOW, refuse } from '../../../core/values/decision';
import type { PageGame } from '../../play/page-game';
import { RuedaListScreen } from './rueda-list-screen';
import { LIST_TAKES, NAME, refusalText } from './text';

export const rueda: PageGame<Rueda> = {
  name: NAME,
  takes: LIST_TAKES,
  rules: {
    ...playRules,
    setUp: (request) =>
      request.mode === 'list' ? accept(listSetup(request.turns)) : refuse(NOT_NOW),
  },
  lists,
  moveSchema: MoveSchema,
  Screen: RuedaListScreen,
  refusalText,
};
