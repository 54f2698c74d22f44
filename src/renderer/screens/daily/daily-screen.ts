import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { DailyOverview } from '../../../core/play/daily-overview';
import type { Day } from '../../../core/values/calendar';
import { card, icon, lengthCard } from '../../components/buttons';
import { figures } from '../../components/charts/charts';
import { closeDialogs, openDialog } from '../../components/dialog';
import { alertLine, type Message } from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { query } from '../../platform/query';
import { dailyCards, playDaily, resultText } from '../../play/daily-cards';
import type { DailyCard } from '../../play/game-screens';
import { formatDay, formatNumber } from '../../text/format';
import { nextRestText } from '../../text/streak';
import './calendar';
import { DAY_SHAPES, dayStatus, stateOf } from './day-status';

function puzzles({ results }: DailyOverview, day: Day, play: (card: DailyCard) => unknown) {
  const draw = (puzzle: DailyCard) => {
    const { name, picture } = puzzle;
    const result = results[puzzle.puzzle]?.[day];
    const [detail, state] = [resultText(puzzle, result), stateOf(result)];
    const onClick = () => play(puzzle);
    const sign = DAY_SHAPES[state];
    return html`<div class="daily-puzzle ${state}">
      ${
        typeof picture === 'number'
          ? lengthCard(picture, onClick, detail)
          : card({ name, detail, shape: picture, onClick })
      }
      ${sign ? html`<span class="daily-sign">${icon(sign)}</span>` : nothing}
    </div>`;
  };
  return html`<div class="daily-puzzles">${dailyCards().map(draw)}</div>`;
}

@customElement('daily-screen')
export class DailyScreen extends Screen {
  @state() private message: Message | null = null;
  private readonly overview = query(this, 'play:daily', () => null);

  override render() {
    const overview = this.overview.value;
    return html`${topBar('Palabra del día')} ${overview ? this.content(overview) : nothing}`;
  }

  private content(overview: DailyOverview) {
    const { today, streak } = overview;
    return html`
      <div class="columns">
        <section class="stack">
          <p class="motto">Hoy, ${formatDay(today, 'day')}: gana cualquiera y sumas un día.</p>
          ${puzzles(overview, today, (card) => this.play(card))}
          ${this.message ? alertLine(this.message) : nothing}
          <div class="panel stack">
            ${figures([
              ['Racha', formatNumber(streak.current)],
              ['Mejor racha', formatNumber(streak.best)],
              ['Días de descanso', formatNumber(streak.rests)],
            ])}
            <p class="fine-print">
              Un descanso salva tu racha el día que no ganas. ${nextRestText(streak)}
            </p>
          </div>
        </section>
        <section class="panel stack">
          <h2>Calendario</h2>
          <daily-calendar
            class="stack"
            .today=${today}
            .statusOf=${(day: Day) => dayStatus(overview, day)}
            .onDay=${(day: Day) => this.showDay(overview, day)}
          ></daily-calendar>
          <p class="fine-print">
            La luna marca un día de descanso. Puedes jugar los días pasados, pero no cuentan para la
            racha.
          </p>
        </section>
      </div>
    `;
  }

  private showDay(overview: DailyOverview, day: Day): void {
    const play = (card: DailyCard) => {
      closeDialogs();
      return this.play(card, day);
    };
    void openDialog(formatDay(day), () => puzzles(overview, day, play));
  }

  private async play(card: DailyCard, day?: Day): Promise<void> {
    this.message = await playDaily(card, day);
  }
}
