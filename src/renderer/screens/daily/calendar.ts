import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight } from 'lucide';
import { FIRST_DAILY, isPlayableDay } from '../../../core/play/daily';
import { firstOfMonth, monthOf, type Day } from '../../../core/values/calendar';
import { icon, iconButton } from '../../components/buttons';
import { LightElement } from '../../components/light-element';
import { capitalized, formatDay } from '../../text/format';
import { DAY_SHAPES, type DayStatus } from './day-status';
import './daily.css';

const WEEKDAYS = ['lu', 'ma', 'mi', 'ju', 'vi', 'sá', 'do'];

@customElement('daily-calendar')
export class DailyCalendar extends LightElement {
  @property({ attribute: false }) today!: Day;
  @property({ attribute: false }) statusOf!: (day: Day) => DayStatus;
  @property({ attribute: false }) onDay!: (day: Day) => unknown;
  @state() private month: Day | null = null;

  override render() {
    const month = this.month ?? firstOfMonth(this.today);
    const { blanks, days } = monthOf(month);
    const [previous, next] = [firstOfMonth(month, -1), firstOfMonth(month, 1)];
    return html`<div class="month-head">
        ${iconButton(ChevronLeft, 'Mes anterior', () => (this.month = previous), previous < FIRST_DAILY)}
        <h3 aria-live="polite">${capitalized(formatDay(month, 'month'))}</h3>
        ${iconButton(ChevronRight, 'Mes siguiente', () => (this.month = next), next > this.today)}
      </div>
      <div class="month">
        ${WEEKDAYS.map((name) => html`<span aria-hidden="true">${name}</span>`)}
        ${Array.from({ length: blanks }, () => html`<i></i>`)}
        ${days.map((day) => this.dayButton(day))}
      </div>`;
  }

  private dayButton(day: Day) {
    const { state, text } = this.statusOf(day);
    const shape = DAY_SHAPES[state];
    return html`<button
      type="button"
      class="day ${state}"
      aria-label="${formatDay(day)}: ${text.toLowerCase()}"
      aria-current=${day === this.today ? 'date' : nothing}
      ?disabled=${!isPlayableDay(day, this.today)}
      @click=${() => this.onDay(day)}
    >
      ${Number(day.slice(8))}${shape ? icon(shape) : nothing}
    </button>`;
  }
}
