import type { DayStreak } from '../../../core/play/streaks';
import { formatNumber } from '../../text/format';
import { figures } from './charts';

export const streakFigures = ({ current, best, rests }: DayStreak) =>
  figures([
    ['Racha', formatNumber(current)],
    ['Mejor racha', formatNumber(best)],
    ['Días de descanso', formatNumber(rests)],
  ]);
