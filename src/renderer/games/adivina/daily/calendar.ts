import { html, nothing, type TemplateResult } from 'lit';
import { Check, ChevronLeft, ChevronRight, Ellipsis, History, X } from 'lucide';
import type { DailyOverview } from '../../../../core/games/adivina/daily/daily-stats';
import { FIRST_DAILY, isPlayableDay } from '../../../../core/games/adivina/daily/daily';
import { firstOfMonth, monthOf, type Day } from '../../../../core/values/calendar';
import { icon, iconButton } from '../../../components/buttons';
import { capitalized, counted, formatDay } from '../../../text/format';

const WEEKDAYS = ['lu', 'ma', 'mi', 'ju', 'vi', 'sá', 'do'];

export function dayStatus({ results, unfinished }: DailyOverview, day: Day) {
  const result = results[day];
  if (result?.won) {
    const text = `Acertada en ${counted(result.tries, 'intento')}`;
    if (result.onTime) return { state: 'won', text, shape: Check };
    return { state: 'late', text: `${text}, fuera de su día`, shape: History };
  }
  if (result) return { state: 'lost', text: 'No acertada', shape: X };
  if (unfinished[day]) return { state: 'begun', text: 'A medias', shape: Ellipsis };
  return { state: 'open', text: 'Sin jugar', shape: null };
}

export interface CalendarOptions {
  month: Day;
  onMonth: (month: Day) => void;
  onDay: (day: Day) => unknown;
}

export function calendar(
  overview: DailyOverview,
  { month, onMonth, onDay }: CalendarOptions,
): TemplateResult {
  const { blanks, days } = monthOf(month);
  const [previous, next] = [firstOfMonth(month, -1), firstOfMonth(month, 1)];
  const dayButton = (day: Day) => {
    const { state, text, shape } = dayStatus(overview, day);
    return html`<button
      type="button"
      class="day ${state}"
      aria-label="${formatDay(day)}: ${text.toLowerCase()}"
      aria-current=${day === overview.today ? 'date' : nothing}
      ?disabled=${!isPlayableDay(day, overview.today)}
      @click=${() => onDay(day)}
    >
      ${Number(day.slice(8))}${shape ? icon(shape) : nothing}
    </button>`;
  };
  return html`<div class="month-head">
      ${iconButton(ChevronLeft, 'Mes anterior', () => onMonth(previous), previous < FIRST_DAILY)}
      <h3 aria-live="polite">${capitalized(formatDay(month, 'month'))}</h3>
      ${iconButton(ChevronRight, 'Mes siguiente', () => onMonth(next), next > overview.today)}
    </div>
    <div class="month">
      ${WEEKDAYS.map((name) => html`<span aria-hidden="true">${name}</span>`)}
      ${Array.from({ length: blanks }, () => html`<i></i>`)} ${days.map(dayButton)}
    </div>`;
}
