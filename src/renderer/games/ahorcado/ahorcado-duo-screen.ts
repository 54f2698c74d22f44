import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Eye, EyeOff } from 'lucide';
import { carryScores, currentDuo, swapRoles } from '../../../core/games/ahorcado/duo';
import {
  MAX_CLUE_LENGTH,
  MAX_SECRET_LENGTH,
  readSecret,
} from '../../../core/games/ahorcado/secret';
import type { Duo } from '../../../core/games/ahorcado/types';
import { MAX_NAME_LENGTH } from '../../../core/players/names';
import { button, iconButton } from '../../components/buttons';
import {
  alertLine,
  form,
  submitButton,
  textField,
  toggle,
  valueOf,
  type Message,
} from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { startGame } from '../../play/start-game';
import { boot } from '../../platform/boot';
import { householdNames } from '../../components/players/household';
import { nameField, nameOptions } from '../../components/players/name-field';
import { queryGame } from '../../play/ask-game';
import { writeSpanish } from '../../components/forms/spanish-field';
import { TILDES_TIP } from '../../text/typing';
import { duoScoreText } from './text';

@customElement('ahorcado-duo-screen')
export class AhorcadoDuoScreen extends Screen {
  /** The players of a score that is running; null for a first round. */
  @property({ attribute: false }) duo: Duo | null = null;
  @state() private names = {
    setter: householdNames()[0] ?? 'Jugador A',
    guesser: householdNames()[1] ?? 'Jugador B',
  };
  @state() private fromZero = false;
  @state() private secret = '';
  @state() private clue = '';
  @state() private peeking = false;
  @state() private message: Message | null = null;
  private readonly duos = queryGame(this, 'ahorcado', 'duos', () => null);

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
            @beforeinput=${writeSpanish}
            @input=${this.onSecret}
            @keydown=${this.onSecretKey}
          />
          ${iconButton(this.peeking ? EyeOff : Eye, this.peeking ? 'Ocultar lo escrito' : 'Mostrar lo escrito', () => (this.peeking = !this.peeking))}
        </div>
        <small id="secret-rule"
          >Una palabra o frase de hasta ${MAX_SECRET_LENGTH} caracteres. No hace falta que esté en
          el diccionario. ${TILDES_TIP}</small
        >
      </div>
      <div class="clue-field">
        ${textField(`Pista (opcional, hasta ${MAX_CLUE_LENGTH} caracteres)`, this.clue, MAX_CLUE_LENGTH, (clue) => (this.clue = clue))}
      </div>
      ${alertLine(this.message)} ${submitButton('Empezar')}
    `;
    return html`${topBar(html`Ahorcado <small>Dos jugadores</small>`)}
      <section class="panel">${form(() => this.start(), fields)}</section>`;
  }

  private players() {
    const { running: duo, names } = this;
    if (duo) {
      return html`<h2>${this.duos.value ? duoScoreText(duo) : 'Marcador'}</h2>
        <p>Ahora escribe ${duo.setter.name}. ¡Que no mire ${duo.guesser.name}!</p>`;
    }
    const field = (label: string, role: keyof Duo) =>
      nameField(label, names[role], (name) => {
        this.names = { ...names, [role]: name };
        this.message = null;
      });
    const earlier = this.duos.value ?? [];
    const last = earlier.at(-1);
    const theirs = carryScores(names, earlier, boot().players);
    const hasScore = theirs.setter.score + theirs.guesser.score > 0;
    const carryOn = (previous: Duo) => {
      this.duo = swapRoles(previous);
      this.fromZero = false;
      this.focusOn('#secret');
    };
    return html`<div class="pair">
        ${field('Quién escribe', 'setter')} ${field('Quién adivina', 'guesser')}
      </div>
      ${nameOptions()}
      <small>Nombres de hasta ${MAX_NAME_LENGTH} caracteres.</small>
      ${hasScore ? toggle('Poner el marcador a cero', `Ahora va así: ${duoScoreText(theirs)}.`, this.fromZero, (on) => (this.fromZero = on)) : nothing}
      ${last ? button(`Seguir con el último marcador (${duoScoreText(last)})`, () => carryOn(last), { look: 'link' }) : nothing}`;
  }

  /** The score is the latest of these two, however old the round that led here. */
  private get running(): Duo | null {
    if (!this.duo) return null;
    const { players } = boot();
    const { setter, guesser } = currentDuo(this.duo, players);
    const names = { setter: setter.name, guesser: guesser.name };
    return carryScores(names, this.duos.value ?? [], players);
  }

  private get playing() {
    const duo = this.running;
    return duo ? { setter: duo.setter.name, guesser: duo.guesser.name } : this.names;
  }

  private onSecret(event: Event): void {
    this.secret = valueOf(event);
    this.message = null;
  }

  /** Enter does not start the round, or a clue typed after it would be played as guesses. */
  private onSecretKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || 'refusal' in readSecret(this.secret)) return;
    event.preventDefault();
    this.peeking = false;
    this.message = {
      text: `Palabra lista. Añade una pista si quieres y pasa el teclado a ${this.playing.guesser}.`,
      isGood: true,
    };
    this.focusOn('.clue-field input');
  }

  private async start(): Promise<void> {
    const { secret, clue, fromZero } = this;
    this.message = await startGame({
      game: 'ahorcado',
      mode: 'duo',
      secret,
      clue,
      fromZero,
      ...this.playing,
    });
  }
}
