import { Target, Trophy } from 'lucide';
import type { AdivinaView } from '../../../core/games/adivina/types';
import type { Moment } from '../../play/ending-panel';
import { formatDuration } from '../../text/format';

export function flawlessMoments({ ending, guesses, boards }: AdivinaView): Moment[] {
  if (ending?.outcome !== 'won' || guesses.length > boards.length) return [];
  return boards.length === 1
    ? [{ shape: Target, title: '¡A la primera!', text: 'Mejor, imposible.' }]
    : [{ shape: Target, title: '¡Sin un fallo!', text: 'Un intento por palabra.' }];
}

export const recordMoment = (length: number, formerMs: number): Moment => ({
  shape: Trophy,
  title: '¡Nuevo récord!',
  text: `Tu mejor tiempo con ${length} letras era ${formatDuration(formerMs)}.`,
});
