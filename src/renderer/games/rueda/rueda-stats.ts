import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { distribution, headline, statsPanel } from '../../components/charts/stats-parts';
import { LightElement } from '../../components/light-element';
import { queryGame } from '../../play/ask-game';
import { counted, formatNumber } from '../../text/format';

/** The lowest score of each bar. The first two are losses. */
const BANDS = [0, 7, 13, 17, 21, 25];

function bandName(index: number): string {
  const [from = 0, next] = BANDS.slice(index);
  return next === undefined ? `${from}` : `De ${from} a ${next - 1}`;
}

@customElement('rueda-stats')
export class RuedaStats extends LightElement {
  private readonly stats = queryGame(this, 'rueda', 'stats', () => null);

  override render() {
    const stats = this.stats.value;
    if (!stats) return nothing;
    const { scores, duos } = stats;
    const counts = BANDS.map(
      (from, index) =>
        scores.filter((score) => score >= from && score < (BANDS[index + 1] ?? Infinity)).length,
    );
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    const best = scores.reduce((most, score) => Math.max(most, score), 0);
    const figures = html`<p>
      Mejor rueda: ${counted(best, 'acierto')}. Media: ${formatNumber(mean)}.
    </p>`;
    return html`${headline(stats)}
    ${statsPanel('Ruedas según los aciertos', [distribution(counts, bandName), scores.length > 0 ? figures : nothing])}
    ${duos > 0 ? statsPanel('Dos jugadores', html`<p>${counted(duos, 'partida')}.</p>`) : nothing}`;
  }
}
