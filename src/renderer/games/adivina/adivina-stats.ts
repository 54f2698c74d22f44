import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Day } from '../../../core/values/calendar';
import { WORD_LENGTHS } from '../../../core/words/lexicon';
import { CATEGORIES, type AdivinaStats, type StatsFilter } from '../../../core/games/adivina/stats';
import { lineChart, rankingList } from '../../components/charts/charts';
import { dropdown, segmented } from '../../components/forms/fields';
import { LightElement } from '../../components/light-element';
import { counted, formatDay, formatDuration } from '../../text/format';
import { otherGameButton } from './coach/other-game-button';
import { categoryName } from './text';
import { distribution, headline, statsPanel } from '../../components/charts/stats-parts';
import { queryGame } from '../../play/ask-game';

function bestTimes({ bestTimes: times }: AdivinaStats) {
  if (times.length === 0)
    return html`<p class="muted">
      Gana una partida sin pistas para marcar tu primer tiempo. No cuentan los retos ni las partidas
      con nivel o tema.
    </p>`;
  return rankingList(
    times.map(({ word, elapsedMs, day }) => ({
      label: html`${word} <small>${formatDay(day, 'short')}</small>`,
      score: formatDuration(elapsedMs),
    })),
  );
}

function skillTrend(points: { day: Day; skill: number }[]) {
  const [first] = points;
  if (!first) return html`<p class="muted">Aún no hay intentos que analizar.</p>`;
  const skills = points.map(({ skill }) => skill);
  const mean = Math.round(skills.reduce((sum, skill) => sum + skill) / skills.length);
  return html`${lineChart(skills, `Habilidad, de la partida más antigua a la última: ${skills.join(', ')}`)}
    <p class="fine-print">
      Media de ${mean} en ${counted(skills.length, 'partida')}, desde el ${formatDay(first.day)}.
    </p>`;
}

@customElement('adivina-stats')
export class AdivinaStatsPanel extends LightElement {
  @state() private filter: StatsFilter = { length: null, category: null };
  private readonly stats = queryGame(this, 'adivina', 'stats', () => this.filter);
  private readonly trend = queryGame(this, 'adivina', 'skillTrend', () => this.filter);

  override render() {
    const { filter } = this;
    return html`
      <div class="pair">
        ${segmented({
          label: 'Letras',
          options: [
            [null, 'Todas'],
            ...WORD_LENGTHS.map((length) => [length, String(length)] as const),
          ],
          value: filter.length,
          onChange: (length) => (this.filter = { ...filter, length }),
        })}
        ${dropdown({
          label: 'Dificultad',
          options: [
            [null, 'Todas'],
            ...CATEGORIES.map((category) => [category, categoryName(category)] as const),
          ],
          value: filter.category,
          onChange: (category) => (this.filter = { ...filter, category }),
        })}
      </div>
      ${this.stats.value ? this.results(this.stats.value) : nothing} ${otherGameButton()}
    `;
  }

  private results(stats: AdivinaStats) {
    if (stats.games === 0)
      return html`${headline(stats)}
        <p class="empty">Aún no has terminado ninguna partida así.</p>`;
    const trend = this.trend.render({
      pending: () => html`<p class="muted">Analizando tus partidas…</p>`,
      complete: skillTrend,
    });
    return html`${headline(stats)}
    ${stats.withHints > 0 ? html`<p class="fine-print">Incluye ${counted(stats.withHints, 'partida')} con pistas.</p>` : nothing}
    ${statsPanel(
      'Victorias según los intentos',
      distribution(stats.winsByTries, (index) => counted(index + 1, 'intento')),
    )}
    ${statsPanel('Mejores tiempos', bestTimes(stats))}
    ${statsPanel('Tu habilidad en las últimas partidas', trend)}`;
  }
}
