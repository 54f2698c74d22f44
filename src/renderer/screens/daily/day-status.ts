import { Check, Ellipsis, History, Moon, X, type IconNode } from 'lucide';
import { keepsItsDay, type DailyResult } from '../../../core/play/daily';
import { isTodayOpen, resultsOn, type DailyOverview } from '../../../core/play/daily-overview';
import type { Day } from '../../../core/values/calendar';
import { counted } from '../../text/format';

export const DAY_SHAPES = {
  won: Check,
  rest: Moon,
  late: History,
  lost: X,
  begun: Ellipsis,
  open: null,
} satisfies Record<string, IconNode | null>;

export interface DayStatus {
  state: keyof typeof DAY_SHAPES;
  text: string;
}

export function stateOf(result: DailyResult | undefined): DayStatus['state'] {
  if (!result) return 'open';
  return result.state === 'won' && !result.onTime ? 'late' : result.state;
}

/** What a day did for the streak, over all its puzzles. */
export function dayStatus(overview: DailyOverview, day: Day): DayStatus {
  const results = resultsOn(overview, day);
  const wins = results.filter(keepsItsDay).length;
  const states = results.map(stateOf);
  if (wins > 0) return { state: 'won', text: counted(wins, 'victoria') };
  if (overview.streak.restedOn.includes(day)) return { state: 'rest', text: 'Día de descanso' };
  if (states.includes('late')) return { state: 'late', text: 'Victoria fuera de su día' };
  if (states.includes('begun')) return { state: 'begun', text: 'A medias' };
  if (states.includes('lost') && day === overview.today && isTodayOpen(overview)) {
    return { state: 'begun', text: 'Aún puedes ganar' };
  }
  if (states.includes('lost')) return { state: 'lost', text: 'Sin victorias' };
  return { state: 'open', text: 'Sin jugar' };
}
