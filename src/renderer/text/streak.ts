import { DAYS_FOR_A_REST, MOST_RESTS, type DayStreak } from '../../core/play/streaks';
import { counted } from './format';

export const streakText = ({ current }: DayStreak): string =>
  current > 0 ? `racha de ${counted(current, 'día')}` : 'sin racha';

export function nextRestText({ rests, inARow }: DayStreak): string {
  if (rests === MOST_RESTS) return 'Ya tienes todos los descansos que se pueden guardar.';
  const left = DAYS_FOR_A_REST - (inARow % DAYS_FOR_A_REST);
  const days = counted(left, 'día', 'días seguidos');
  return `Con ${days}${inARow > 0 ? ' más' : ''} ganas un día de descanso.`;
}
