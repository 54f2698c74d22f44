import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CalendarDays } from 'lucide';
import type { Day } from '../../../../core/values/calendar';
import { card } from '../../../components/buttons';
import { alertLine, type Message } from '../../../components/forms/fields';
import { LightElement } from '../../../components/light-element';
import { query } from '../../../platform/query';
import { playDaily, resultText } from '../../../play/daily-cards';
import '../../../screens/daily/calendar';
import { stateOf, type DayStatus } from '../../../screens/daily/day-status';
import { streakText } from '../../../text/streak';
import { TILDES_CARD } from './cards';

@customElement('tildes-daily')
export class TildesDaily extends LightElement {
  @state() private message: Message | null = null;
  private readonly overview = query(this, 'play:daily', () => null);

  override render() {
    const overview = this.overview.value;
    if (!overview) return nothing;
    const { today, streak, results } = overview;
    const statusOf = (day: Day): DayStatus => {
      const result = results[TILDES_CARD.puzzle]?.[day];
      return { state: stateOf(result), text: resultText(TILDES_CARD, result) };
    };
    return html`${card({
        name: 'Palabra del día con tildes',
        detail: `${statusOf(today).text}${streak.current > 0 ? ` · ${streakText(streak)}` : ''}`,
        shape: CalendarDays,
        onClick: () => this.play(),
      })}
      <details class="past-days">
        <summary>Días pasados</summary>
        <div class="panel stack">
          <daily-calendar
            class="stack"
            .today=${today}
            .statusOf=${statusOf}
            .onDay=${(day: Day) => this.play(day)}
          ></daily-calendar>
          <p class="fine-print">Puedes jugarlos, pero no cuentan para la racha.</p>
        </div>
      </details>
      ${alertLine(this.message)}`;
  }

  private async play(day?: Day): Promise<void> {
    this.message = await playDaily(TILDES_CARD, day);
  }
}
