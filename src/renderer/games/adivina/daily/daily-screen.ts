import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { DailyOverview } from '../../../../core/games/adivina/daily/daily-stats';
import { firstOfMonth, type Day } from '../../../../core/values/calendar';
import { WORD_LENGTHS, type WordLength } from '../../../../core/words/lexicon';
import { lengthCard } from '../../../components/buttons';
import { figures } from '../../../components/charts/charts';
import { alertLine, segmented, type Message } from '../../../components/forms/fields';
import { Screen, topBar } from '../../../components/screen';
import { openGame, startGame } from '../../../play/start-game';
import { formatDay } from '../../../text/format';
import { calendar, dayStatus } from './calendar';
import { askGame, queryGame } from '../../../play/ask-game';
import './daily.css';

@customElement('daily-screen')
export class DailyScreen extends Screen {
  @state() private length: WordLength = 5;
  @state() private month: Day | null = null;
  @state() private message: Message | null = null;

  private readonly overviews = new Map(
    WORD_LENGTHS.map((length) => [length, queryGame(this, 'adivina', 'daily', () => length)]),
  );

  override render() {
    const { length } = this;
    const overview = this.overviews.get(length)?.value;
    return html`${topBar('Palabra del día')} ${overview ? this.content(length, overview) : nothing}`;
  }

  private content(length: WordLength, overview: DailyOverview) {
    return html`
      <div class="columns">
        <section class="stack">
          <p class="motto">
            Hoy, ${formatDay(overview.today)}: una partida de cada longitud, sin reloj.
          </p>
          <div class="lengths">${WORD_LENGTHS.map((each) => this.todayCard(each))}</div>
          ${alertLine(this.message)}
          <div class="panel pair">
            ${segmented({
              label: 'Letras',
              options: WORD_LENGTHS.map((each) => [each, String(each)] as const),
              value: length,
              onChange: (chosen) => this.show(chosen, this.month),
            })}
            ${figures([
              ['Racha', String(overview.streaks.current)],
              ['Mejor racha', String(overview.streaks.best)],
            ])}
          </div>
        </section>
        <section class="panel stack">
          <h2>Calendario</h2>
          ${calendar(overview, {
            month: this.month ?? firstOfMonth(overview.today),
            onMonth: (month) => this.show(length, month),
            onDay: (day) => this.play(length, day),
          })}
          <p class="fine-print">Puedes jugar los días pasados, pero no cuentan para la racha.</p>
        </section>
      </div>
    `;
  }

  private show(length: WordLength, month: Day | null): void {
    this.length = length;
    this.month = month;
    this.message = null;
  }

  private todayCard(length: WordLength) {
    const overview = this.overviews.get(length)?.value;
    if (!overview) return nothing;
    const status = dayStatus(overview, overview.today);
    return lengthCard(length, () => this.play(length), status.text, status.state);
  }

  /** It asks afresh which day is today: midnight may have passed since the screen was drawn. */
  private async play(length: WordLength, chosen?: Day): Promise<void> {
    this.show(length, this.month);
    const { results, today } = await askGame('adivina', 'daily', length);
    const day = chosen ?? today;
    const finished = results[day];
    if (finished) return openGame(finished.id);
    this.message = await startGame({ game: 'adivina', mode: 'daily', length, day });
  }
}
