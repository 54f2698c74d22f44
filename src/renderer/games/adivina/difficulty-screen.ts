import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Coffee, Hourglass, Timer, Zap } from 'lucide';
import type { WordLength } from '../../../core/words/lexicon';
import { card } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
import { settings } from '../../app/settings';
import { startGame } from '../../play/start-game';
import { limitName } from './text';

const DIFFICULTIES = [
  { limit: 300, detail: 'Con calma, pero con reloj', shape: Hourglass },
  { limit: 180, detail: 'A buen ritmo', shape: Timer },
  { limit: 60, detail: 'Cada segundo cuenta', shape: Zap },
  { limit: null, detail: 'Sin reloj: piensa cuanto quieras', shape: Coffee },
] as const;

@customElement('difficulty-screen')
export class DifficultyScreen extends Screen {
  @property({ attribute: false }) length!: WordLength;

  override render() {
    const { length } = this;
    return html`${topBar('Selecciona la dificultad')}
      <div class="choices stack">
        <span class="small-row" aria-hidden="true"
          >${Array.from({ length }, () => html`<span class="tile">?</span>`)}</span
        >
        <p class="motto">
          Una palabra de ${length} letras en seis
          intentos${settings().hardMode ? ', en modo difícil' : ''}.
        </p>
        ${DIFFICULTIES.map(({ limit, detail, shape }) =>
          card({
            name: limitName(limit),
            detail,
            shape,
            onClick: () => startGame({ game: 'adivina', mode: 'random', length, limit }),
          }),
        )}
      </div>`;
  }
}
