import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Coffee, Hourglass, Timer, Zap } from 'lucide';
import type { TimeLimit } from '../../../core/games/adivina/limits';
import type { Settings } from '../../../core/players/settings';
import type { WordLength } from '../../../core/words/lexicon';
import { choiceIn } from '../../../core/words/word-choice';
import { request } from '../../platform/bridge';
import { keepAsking } from '../../platform/query';
import { changeSettings } from '../../platform/change-settings';
import { settings } from '../../platform/settings';
import { card } from '../../components/buttons';
import { alertLine, toggle, type Message } from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { levelField, PLAYABLE_TOPICS, topicField } from '../../components/forms/word-choice';
import { startGame } from '../../play/start-game';
import { counted } from '../../text/format';
import './difficulty.css';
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
  @state() private message: Message | null = null;
  private readonly count = keepAsking(this, settings, ({ wordLevel: level, wordTopic: topic }) =>
    request('word:count', { length: this.length, choice: { level, topic } }),
  );

  override render() {
    const { length } = this;
    const current = settings();
    return html`${topBar('Selecciona la dificultad')}
      <div class="difficulty columns">
        <div class="across stack">
          <span class="small-row" aria-hidden="true"
            >${Array.from({ length }, () => html`<span class="tile">?</span>`)}</span
          >
          <p class="motto">
            Una palabra de ${length} letras en seis
            intentos${current.hardMode ? ', en modo difícil' : ''}.
          </p>
        </div>
        <div class="clocks">
          ${DIFFICULTIES.map(({ limit, detail, shape }) =>
            card({ name: limitName(limit), detail, shape, onClick: () => this.start(limit) }),
          )}
        </div>
        ${this.options(current)}
      </div>`;
  }

  private options(current: Settings) {
    const count = this.count.value;
    const isUsual = !choiceIn(current) && !current.withClue;
    const words =
      count === undefined ? '' : `${counted(count, 'palabra secreta', 'palabras secretas')}.`;
    return html`<section class="panel stack" aria-label="Tus palabras">
      ${levelField(current.wordLevel, (wordLevel) => this.change({ wordLevel }))}
      ${topicField(PLAYABLE_TOPICS, current.wordTopic, (wordTopic) => this.change({ wordTopic }))}
      ${toggle('Con pista', 'Ves la definición desde el principio.', current.withClue, (withClue) => this.change({ withClue }))}
      <p class="fine-print" role="status">
        ${words} ${isUsual ? '' : 'La partida no contará para los mejores tiempos.'}
      </p>
      ${alertLine(this.message)}
    </section>`;
  }

  private change(changes: Partial<Settings>): void {
    changeSettings(changes);
    this.message = null;
    this.requestUpdate();
  }

  private async start(limit: TimeLimit): Promise<void> {
    this.message = await startGame({ game: 'adivina', mode: 'random', length: this.length, limit });
    await this.updateComplete;
    this.querySelector('.alert p')?.scrollIntoView({ block: 'nearest' });
  }
}
