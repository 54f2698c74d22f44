import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { figures, rankingList } from '../../components/charts';
import { LightElement } from '../../components/light-element';
import { query } from '../../app/query';
import { counted, formatNumber } from '../../text/format';
import { duoScoreText } from '../../text/topics';
import { wordButton } from '../cazaletras/match-summary';
import { distribution, headline, statsPanel } from '../../components/stats-parts';

@customElement('ahorcado-stats')
export class AhorcadoStatsPanel extends LightElement {
  private readonly stats = query(this, 'stats:ahorcado', () => null);

  override render() {
    const stats = this.stats.value;
    if (!stats) return nothing;
    const duo =
      stats.lastDuo &&
      html`<p>
        ${counted(stats.duoRounds, 'ronda')}. Último marcador: ${duoScoreText(stats.lastDuo)}.
      </p>`;
    return html`${headline(stats)}
    ${statsPanel(
      'Victorias según los fallos',
      distribution(stats.winsByMisses, (misses) => counted(misses, 'fallo')),
    )}
    ${duo ? statsPanel('Dos jugadores', duo) : nothing}`;
  }
}

@customElement('cazaletras-stats')
export class CazaletrasStatsPanel extends LightElement {
  private readonly stats = query(this, 'stats:cazaletras', () => null);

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
