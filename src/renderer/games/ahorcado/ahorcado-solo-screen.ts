import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { WordLevel } from '../../../core/words/entry';
import { changeSettings } from '../../platform/change-settings';
import { settings } from '../../platform/settings';
import {
  alertLine,
  form,
  segmented,
  submitButton,
  toggle,
  type Message,
} from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { byTopicName, levelField, PLAYABLE_TOPICS } from '../../components/forms/word-choice';
import { startGame } from '../../play/start-game';
import { topicName } from '../../text/topics';

@customElement('ahorcado-solo-screen')
export class AhorcadoSoloScreen extends Screen {
  @state() private topic: (typeof PLAYABLE_TOPICS)[number] | null = null;
  @state() private clueHidden = false;
  @state() private message: Message | null = null;

  override render() {
    const fields = html`
      ${levelField(settings().wordLevel, (wordLevel) => this.changeLevel(wordLevel))}
      <div class="topics">
        ${segmented({
          label: 'Tema',
          options: [
            [null, 'Todos los temas'],
            ...byTopicName(PLAYABLE_TOPICS).map((topic) => [topic, topicName(topic)] as const),
          ],
          value: this.topic,
          onChange: (topic) => (this.topic = topic),
        })}
      </div>
      ${toggle('Ocultar la pista', 'Más difícil: verla costará un intento.', this.clueHidden, (hidden) => (this.clueHidden = hidden))}
      ${alertLine(this.message)} ${submitButton('Empezar')}
    `;
    return html`${topBar(html`Ahorcado <small>Un jugador</small>`)}
      <section class="panel">${form(() => this.start(), fields)}</section>`;
  }

  private changeLevel(wordLevel: WordLevel | null): void {
    changeSettings({ wordLevel });
    this.message = null;
    this.requestUpdate();
  }

  private async start(): Promise<void> {
    const { topic, clueHidden } = this;
    this.message = await startGame({ game: 'ahorcado', mode: 'solo', topic, clueHidden });
  }
}
