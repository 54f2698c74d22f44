import { Award, Crown, Flame } from 'lucide';
import type { Moment } from './ending-panel';

const MOMENTS: Partial<Record<number, Moment>> = {
  7: { shape: Flame, title: '¡7 días de racha!', text: 'Ganas un día de descanso.' },
  30: { shape: Award, title: '¡30 días de racha!', text: 'Ya es una costumbre.' },
  100: { shape: Crown, title: '¡100 días de racha!', text: 'Ganados uno a uno.' },
  365: { shape: Crown, title: '¡365 días de racha!', text: 'Un año entero de palabras.' },
};

/** For the day on which a streak reaches this length. */
export function streakMoment(days: number): Moment | undefined {
  const hundreds = { shape: Crown, title: `¡${days} días de racha!`, text: 'Y van otros cien.' };
  return MOMENTS[days] ?? (days % 100 === 0 ? hundreds : undefined);
}
