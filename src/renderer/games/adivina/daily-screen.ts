import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { DailyOverview } from '../../../bridge/channels';
import { firstOfMonth, localDay, type Day } from '../../../core/values/calendar';
import { WORD_LENGTHS, type WordLength } from '../../../core/words/lexicon';
import { lengthCard } from '../../components/buttons';
import { figures } from '../../components/charts';
import { alertLine, segmented, type Message } from '../../components/fields';
import { Screen, topBar } from '../../components/screen';
import type { RouteTo } from '../../app/navigation';
import { query } from '../../app/query';
import { openGame, startGame } from '../../play/start-game';
import { formatDay } from '../../text/format';
import { calendar, dayStatus } from './calendar';

/** Polling, because a timer set for midnight is late after the computer has slept. */
const MIDNIGHT_CHECK_MS = 5000;

@customElement('daily-screen')
export class DailyScreen extends Screen {
  @property({ attribute: false }) route!: RouteTo<'daily'>;
  @state() private message: Message | null = null;

  private readonly overviews = new Map(
    WORD_LENGTHS.map((length) => [length, query(this, 'stats:daily', () => length)]),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.watchForMidnight(localDay(new Date()));
  }

  override render() {
    const length = this.route.length ?? 5;
    const overview = this.overviews.get(length)?.value;
    return html`${topBar('Palabra del día')} ${overview ? this.content(length, overview) : nothing}`;
  }

  private content(length: WordLength, overview: DailyOverview) {
    return html`
      <p class="motto">
        Hoy, ${formatDay(overview.today)}: una partida de cada longitud, sin reloj.
      </p>
      <div class="lengths">${WORD_LENGTHS.map((each) => this.todayCard(each))}</div>
      ${alertLine(this.message)}
      <section class="panel stack">
        <h2>Calendario</h2>
        <div class="pair">
          ${segmented({
            label: 'Letras',
            options: WORD_LENGTHS.map((each) => [each, String(each)] as const),
            value: length,
            onChange: (chosen) => this.remember({ length: chosen }),
          })}
          ${figures([
            ['Racha', String(overview.streaks.current)],
            ['Mejor racha', String(overview.streaks.best)],
          ])}
        </div>
        ${calendar(overview, {
          month: this.route.month ?? firstOfMonth(overview.today),
          onMonth: (month) => this.remember({ month }),
          onDay: (day) => this.play(length, overview, day),
        })}
        <p class="fine-print">Puedes jugar los días pasados, pero no cuentan para la racha.</p>
      </section>
    `;
  }

  private todayCard(length: WordLength) {
    const overview = this.overviews.get(length)?.value;
    if (!overview) return nothing;
    const status = dayStatus(overview, overview.today);
    return lengthCard(
      length,
      () => this.play(length, overview, overview.today),
      status.text,
      status.state,
    );
  }

  private remember(changes: { length?: WordLength; month?: Day }): void {
    Object.assign(this.route, changes);
    this.requestUpdate();
  }

  private async play(
    length: WordLength,
    { results, unfinished }: DailyOverview,
    day: Day,
  ): Promise<void> {
    this.remember({ length });
    const id = results[day]?.id ?? unfinished[day];
    if (id) return openGame(id);
    this.message = await startGame({ game: 'adivina', mode: 'daily', length, day });
  }

  private watchForMidnight(shown: Day): void {
    this.later(MIDNIGHT_CHECK_MS, () => {
      const today = localDay(new Date());
      if (today !== shown) for (const overview of this.overviews.values()) void overview.run();
      this.watchForMidnight(today);
    });
  }
}
