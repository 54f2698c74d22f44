import { DAYS_FOR_A_REST, MOST_RESTS, type DayStreak } from '../../core/play/streaks';
import { addDays, type Day } from '../../core/values/calendar';
import { counted } from './format';

export const streakText = ({ current }: DayStreak): string =>
  current > 0 ? `racha de ${counted(current, 'día')}` : 'sin racha';

export function nextRestText({ rests, inARow }: DayStreak): string {
  if (rests === MOST_RESTS) return 'Ya tienes todos los que se pueden guardar.';
  const left = DAYS_FOR_A_REST - (inARow % DAYS_FOR_A_REST);
  return `Te ${left === 1 ? 'falta' : 'faltan'} ${counted(left, 'día', 'días seguidos')} para ganar uno.`;
}

/** Empty when there is nothing to tell. */
export function restsText({ current, rests, restedOn }: DayStreak, today: Day): string {
  const last = current > 0 && restedOn.at(-1);
  if (last === today) return 'Hoy la salva un día de descanso.';
  if (last === addDays(today, -1)) return 'Ayer la salvó un día de descanso.';
  return rests > 0 ? `Tienes ${counted(rests, 'día')} de descanso.` : '';
}
