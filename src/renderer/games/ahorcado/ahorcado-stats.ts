import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LightElement } from '../../components/light-element';
import { counted } from '../../text/format';
import { duoScoreText } from './text';
import { distribution, headline, statsPanel } from '../../components/charts/stats-parts';
import { queryGame } from '../../play/ask-game';

@customElement('ahorcado-stats')
export class AhorcadoStatsPanel extends LightElement {
  private readonly stats = queryGame(this, 'ahorcado', 'stats', () => null);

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
