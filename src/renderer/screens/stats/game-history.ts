import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { GraduationCap, Grid3x3 } from 'lucide';
import type { PastGame } from '../../../core/learning/words-met';
import { button, iconButton } from '../../components/buttons';
import { LightElement } from '../../components/light-element';
import { goTo } from '../../app/navigation';
import { query } from '../../app/query';
import { openGame } from '../../play/start-game';
import { counted, formatDay } from '../../text/format';
import { categoryName } from '../../text/topics';

const PAGE = 30;
const LOSSES = {
  'out-of-tries': 'Intentos agotados',
  'out-of-time': 'Tiempo agotado',
  'gave-up': 'Te rendiste',
};

function gameLine({ id, word, day, category, outcome, tries, hints }: PastGame): TemplateResult {
  const result =
    outcome && outcome !== 'won' ? LOSSES[outcome] : `Ganada en ${counted(tries, 'intento')}`;
  return html`<li>
    <div class="entry">
      <p>
        <dfn>${word}</dfn> <i>${result}${hints > 0 ? `, con ${counted(hints, 'pista')}` : ''}</i>
      </p>
      <small>${formatDay(day, 'short')} · ${categoryName(category)}</small>
    </div>
    ${iconButton(Grid3x3, `Ver el tablero de ${word}`, () => openGame(id))}
    ${iconButton(GraduationCap, `Analizar partida: ${word}`, () => goTo({ name: 'analysis', id }))}
  </li>`;
}

@customElement('game-history')
export class GameHistory extends LightElement {
  @state() private shown = PAGE;
  private readonly history = query(this, 'stats:history', () => this.shown);

  override render() {
    if (!this.history.value) return nothing;
    const { games, total } = this.history.value;
    if (total === 0)
      return html`<p class="empty">Aquí aparecerán tus partidas, listas para analizarlas.</p>`;
    return html`<ul class="lines">
        ${games.map(gameLine)}
      </ul>
      ${total > games.length ? button('Ver más', () => (this.shown += PAGE)) : nothing}`;
  }
}
