import { PUZZLE_LETTERS } from '../../../../core/tiles/puzzle';

export const AS_TILES = {
  name: 'Casillas',
  takes: `palabras sueltas de ${PUZZLE_LETTERS.min} a ${PUZZLE_LETTERS.max} letras`,
};
