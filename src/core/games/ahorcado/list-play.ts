import { oneAtATime, type ListPlay, type ListTurn } from '../../lists/list-turn';
import { USUAL_MISSES } from './secret';
import type { Ahorcado, AhorcadoSetup } from './types';

export const lists: ListPlay<Ahorcado> = {
  takes: () => true,
  deal: oneAtATime,
  request: ([turn]) => ({ game: 'ahorcado', mode: 'list', turn }),
  turnsOf: ({ setup }) => (setup.mode === 'list' ? [setup.turn] : []),
};

export const listSetup = (turn: ListTurn): AhorcadoSetup => ({
  game: 'ahorcado',
  mode: 'list',
  turn,
  secret: turn.word,
  misses: USUAL_MISSES,
});
