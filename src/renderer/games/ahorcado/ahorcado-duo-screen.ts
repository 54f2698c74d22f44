import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Eye, EyeOff } from 'lucide';
import { swapRoles } from '../../../core/games/ahorcado/duo';
import { MAX_CLUE_LENGTH, MAX_SECRET_LENGTH } from '../../../core/games/ahorcado/secret';
import type { Duo } from '../../../core/games/ahorcado/types';
import { MAX_NAME_LENGTH } from '../../../core/players/names';
import { button, iconButton } from '../../components/buttons';
import {
  alertLine,
  form,
  submitButton,
  textField,
  valueOf,
  type Message,
} from '../../components/fields';
import { Screen, topBar } from '../../components/screen';
import { query } from '../../app/query';
import { startGame } from '../../play/start-game';
import { duoScoreText } from '../../text/topics';

@customElement('ahorcado-duo-screen')
export class AhorcadoDuoScreen extends Screen {
  /** The players of a score that is running; null for a first round. */
  @property({ attribute: false }) duo: Duo | null = null;
  @state() private newcomers: Duo = {
    setter: { name: 'Jugador A', score: 0 },
    guesser: { name: 'Jugador B', score: 0 },
  };
  @state() private secret = '';
  @state() private clue = '';
  @state() private peeking = false;
  @state() private message: Message | null = null;
  private readonly stats = query(this, 'stats:ahorcado', () => null);

  protected override firstUpdated(): void {
    this.focusOn('#secret');
  }

  override render() {
    const fields = html`
      ${this.players()}
      <div class="field">
        <label for="secret">Palabra secreta</label>
        <div class="with-button">
          <input
            id="secret"
            type=${this.peeking ? 'text' : 'password'}
            autocomplete="off"
            maxlength="200"
            aria-describedby="secret-rule"
            @input=${(event: Event) => (this.secret = valueOf(event))}
          />
          ${iconButton(this.peeking ? EyeOff : Eye, this.peeking ? 'Ocultar lo escrito' : 'Mostrar lo escrito', () => (this.peeking = !this.peeking))}
        </div>
        <small id="secret-rule"
          >Una palabra o frase de hasta ${MAX_SECRET_LENGTH} caracteres. No hace falta que esté en
          el diccionario.</small
        >
      </div>
      ${textField(`Pista (opcional, hasta ${MAX_CLUE_LENGTH} caracteres)`, this.clue, MAX_CLUE_LENGTH, (clue) => (this.clue = clue))}
      ${alertLine(this.message)} ${submitButton('Empezar')}
    `;
    return html`${topBar(html`Ahorcado <small>Dos jugadores</small>`)}
      <section class="panel">${form(() => this.start(), fields)}</section>`;
  }

  private players() {
    const { duo, newcomers } = this;
    if (duo) {
      return html`<h2>${duoScoreText(duo)}</h2>
        <p>Ahora escribe ${duo.setter.name}. ¡Que no mire ${duo.guesser.name}!</p>`;
    }
    const nameField = (label: string, role: keyof Duo) =>
      textField(
        label,
        newcomers[role].name,
        MAX_NAME_LENGTH,
        (name) => (this.newcomers = { ...newcomers, [role]: { name, score: 0 } }),
      );
    const last = this.stats.value?.lastDuo;
    const carryOn = (previous: Duo) => {
      this.duo = swapRoles(previous);
      this.focusOn('#secret');
    };
    return html`<div class="pair">
        ${nameField('Quién escribe', 'setter')} ${nameField('Quién adivina', 'guesser')}
      </div>
      <small>Nombres de hasta ${MAX_NAME_LENGTH} caracteres.</small>
      ${last ? button(`Seguir con el último marcador (${duoScoreText(last)})`, () => carryOn(last), { look: 'link' }) : nothing}`;
  }

  private async start(): Promise<void> {
    const { secret, clue } = this;
    this.message = await startGame({
      game: 'ahorcado',
      mode: 'duo',
      secret,
      clue,
      ...(this.duo ?? this.newcomers),
    });
  }
}
