import { PAPER_LIMITS } from '../../core/paper/options';
import type { Omission, Sheet } from '../../core/paper/sheet';
import { formatNumber } from './format';

/** Each reads well after one word, or after many. */
export const OMISSION_NAMES: Record<Omission, string> = {
  'no-clue': 'Sin pista, o con una que solo dice la palabra',
  relative: 'Con una palabra de su familia en la pista',
  circular: 'Con una pista que remite a otra, y esa a ella',
  'clue-long': `Con una pista de más de ${formatNumber(PAPER_LIMITS.clue)} caracteres`,
  'word-long': 'Con más letras de las que caben en la cuadrícula',
  'no-crossing': 'Sin un cruce libre con las demás',
  'no-place': 'Sin un sitio donde aparecer una sola vez',
  alone: 'Sin otra con la que mezclarse',
};

export const leftOutCount = ({ leftOut }: Sheet): number =>
  leftOut.reduce((sum, { entries }) => sum + entries.length, 0);

export const leftOutHeading = (count: number): string =>
  count === 1 ? 'Queda fuera 1 palabra' : `Quedan fuera ${count} palabras`;
