import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { figures, rankingList } from '../../components/charts/charts';
import { LightElement } from '../../components/light-element';
import { statsPanel } from '../../components/charts/stats-parts';
import { queryGame } from '../../play/ask-game';
import { counted, formatNumber } from '../../text/format';
import { wordButton } from './match-summary';

@customElement('cazaletras-stats')
export class CazaletrasStatsPanel extends LightElement {
  private readonly stats = queryGame(this, 'cazaletras', 'stats', () => null);

  override render() {
    const stats = this.stats.value;
    if (!stats) return nothing;
    const records = rankingList(
      stats.records.map(({ player, points, word }) => ({
        label: html`${wordButton(word)} <small>${player}</small>`,
        score: counted(points, 'punto'),
      })),
    );
    return html`${figures([
      ['Partidas', formatNumber(stats.matches)],
      ['Palabras jugadas', formatNumber(stats.words)],
    ])}
    ${statsPanel('Récords: las diez mejores palabras', stats.records.length > 0 ? records : html`<p class="muted">Termina una partida para estrenar la lista.</p>`)}`;
  }
}
