import { ROUND_LETTERS } from '../../../core/tiles/round';

export const AS_TILES = {
  name: 'Casillas',
  takes: `palabras sueltas de ${ROUND_LETTERS.min} a ${ROUND_LETTERS.max} letras`,
};
