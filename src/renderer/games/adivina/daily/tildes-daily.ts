import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CalendarDays } from 'lucide';
import { firstOfMonth, type Day } from '../../../../core/values/calendar';
import { card } from '../../../components/buttons';
import { alertLine, type Message } from '../../../components/forms/fields';
import { LightElement } from '../../../components/light-element';
import { askGame, queryGame } from '../../../play/ask-game';
import { startGame } from '../../../play/start-game';
import { counted } from '../../../text/format';
import { calendar, dayStatus } from './calendar';
import './daily.css';

@customElement('tildes-daily')
export class TildesDaily extends LightElement {
  @state() private month: Day | null = null;
  @state() private message: Message | null = null;
  private readonly overview = queryGame(this, 'adivina', 'daily', () => 'tildes' as const);

  override render() {
    const overview = this.overview.value;
    if (!overview) return nothing;
    const { today, streaks } = overview;
    const streak = streaks.current > 0 ? ` · racha de ${counted(streaks.current, 'día')}` : '';
    return html`${card({
        name: 'Palabra del día con tildes',
        detail: `${dayStatus(overview, today).text}${streak}`,
        shape: CalendarDays,
        onClick: () => this.play(),
      })}
      <details class="past-days">
        <summary>Días pasados</summary>
        <div class="panel stack">
          ${calendar(overview, {
            month: this.month ?? firstOfMonth(today),
            onMonth: (month) => (this.month = month),
            onDay: (day) => this.play(day),
          })}
          <p class="fine-print">
            No cuentan para la racha. La mejor: ${counted(streaks.best, 'día')}.
          </p>
        </div>
      </details>
      ${alertLine(this.message)}`;
  }

  /** It asks afresh which day is today: midnight may have passed since it was drawn. */
  private async play(chosen?: Day): Promise<void> {
    const day = chosen ?? (await askGame('adivina', 'daily', 'tildes')).today;
    this.message = await startGame({ game: 'adivina', mode: 'daily-tildes', day });
  }
}
