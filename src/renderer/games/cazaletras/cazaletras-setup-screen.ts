import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { CircleHelp, Plus, X } from 'lucide';
import { PENALTY, PLAYERS, ROUNDS, TURN_SECONDS } from '../../../core/games/cazaletras/limits';
import type { CazaletrasSetup } from '../../../core/games/cazaletras/types';
import { MAX_NAME_LENGTH } from '../../../core/players/names';
import { button, iconButton } from '../../components/buttons';
import {
  alertLine,
  dropdown,
  form,
  segmented,
  submitButton,
  valueOf,
  type Message,
} from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { goTo } from '../../platform/navigation';
import { startGame } from '../../play/start-game';
import { householdNames } from '../../components/players/household';
import { nameField, nameOptions } from '../../components/players/name-field';
import { queryGame } from '../../play/ask-game';
import { helpRoute } from '../../screens/routes';
import { NAME } from './text';

type Player = CazaletrasSetup['players'][number];

const SEAT_KINDS = [
  [null, 'Persona'],
  ['easy', 'Máquina: fácil'],
  ['medium', 'Máquina: normal'],
  ['hard', 'Máquina: difícil'],
] as const;

const JUDGE_NAMES = [
  ['dictionary', 'El diccionario'],
  ['players', 'Los jugadores'],
] as const;

const NUMBERS = [
  { key: 'turnSeconds', label: 'Segundos por turno', ...TURN_SECONDS },
  { key: 'penalty', label: 'Penalización', ...PENALTY },
  { key: 'rounds', label: 'Rondas', ...ROUNDS },
] as const;

const readyToPlay = (): CazaletrasSetup => ({
  game: 'cazaletras',
  players: [0, 1].map((seat) => ({
    name: householdNames()[seat] ?? `Jugador ${seat + 1}`,
    level: null,
  })),
  turnSeconds: TURN_SECONDS.initial,
  penalty: PENALTY.initial,
  rounds: ROUNDS.initial,
  judge: 'dictionary',
});

function newPlayer(others: readonly Player[]): Player {
  const waiting = householdNames().find((name) => others.every((other) => other.name !== name));
  if (waiting) return { name: waiting, level: null };
  let number = others.length + 1;
  while (others.some(({ name }) => nameFor(null, name) === `Jugador ${number}`)) number++;
  return { name: `Jugador ${number}`, level: null };
}

/** The computer never plays under the name of someone who lives here. */
const seatName = (level: Player['level'], name: string, seat: number): string =>
  level && householdNames().includes(name) ? `Máquina ${seat + 1}` : nameFor(level, name);

/** A name that nobody has changed says whether a person or the computer has the seat. */
const nameFor = (level: Player['level'], name: string): string =>
  name.replace(/^(?:Jugador|Máquina)(?= \d$)/, level ? 'Máquina' : 'Jugador');

@customElement('cazaletras-setup-screen')
export class CazaletrasSetupScreen extends Screen {
  @state() private message: Message | null = null;
  @state() private setup = readyToPlay();
  private readonly stats = queryGame(this, 'cazaletras', 'stats', () => null);

  override render() {
    const { players, judge } = this.setup;
    const last = this.stats.value?.lastSetup;
    const add = () => this.reseat([...players, newPlayer(players)]);
    const fields = html`<div class="columns">
        <section class="panel stack">
          <div>
            <h2>Jugadores</h2>
            <small>Nombres de hasta ${MAX_NAME_LENGTH} caracteres.</small>
          </div>
          ${nameOptions()} ${players.map((player, seat) => this.seatRow(player, seat))}
          ${players.length < PLAYERS.max ? button('Añadir jugador', add, { look: 'link', shape: Plus }) : nothing}
        </section>
        <section class="panel stack">
          <h2>Reglas</h2>
          <div class="numbers">${NUMBERS.map((number) => this.numberField(number))}</div>
          ${segmented({ label: '¿Quién decide si una palabra vale?', options: JUDGE_NAMES, value: judge, onChange: (chosen) => this.change({ judge: chosen }) })}
        </section>
      </div>
      ${alertLine(this.message)} ${submitButton('Empezar')}
      ${last ? button('Usar los jugadores y las reglas de la última partida', () => this.change(last), { look: 'link' }) : nothing} `;
    const help = iconButton(CircleHelp, 'Cómo se juega', () => goTo(helpRoute(NAME)));
    return html`${topBar('Cazaletras', help)} ${form(() => this.start(), fields)}`;
  }

  private seatRow(player: Player, seat: number) {
    const { players } = this.setup;
    const edit = (changes: Partial<Player>) =>
      this.change({
        players: players.map((other) => (other === player ? { ...player, ...changes } : other)),
      });
    const remove = () => this.reseat(players.filter((other) => other !== player));
    return html`<div class="seat">
      ${nameField(`Nombre ${seat + 1}`, player.name, (name) => edit({ name }))}
      ${dropdown({ label: `Quién juega en el puesto ${seat + 1}`, options: SEAT_KINDS, value: player.level, onChange: (level) => edit({ level, name: seatName(level, player.name, seat) }) })}
      ${iconButton(X, `Quitar el puesto ${seat + 1}`, remove, players.length === PLAYERS.min)}
    </div>`;
  }

  private numberField({ key, label, min, max }: (typeof NUMBERS)[number]) {
    const value = this.setup[key];
    const onInput = (event: Event) => this.change({ [key]: parseFloat(valueOf(event)) });
    return html`<label class="field">
      <span>${label}</span>
      <input
        type="number"
        min=${min}
        max=${max}
        .value=${live(isNaN(value) ? '' : String(value))}
        @input=${onInput}
      />
    </label>`;
  }

  /** The button that was pressed may be gone afterwards, so the focus moves to the last seat. */
  private async reseat(players: Player[]): Promise<void> {
    this.change({ players });
    await this.updateComplete;
    this.focusOn('.seat:last-of-type input');
  }

  private change(changes: Partial<CazaletrasSetup>): void {
    this.setup = { ...this.setup, ...changes };
    this.message = null;
  }

  private async start(): Promise<void> {
    const { setup } = this;
    const wrong = NUMBERS.find(
      ({ key, min, max }) => !Number.isInteger(setup[key]) || setup[key] < min || setup[key] > max,
    );
    if (wrong) {
      this.message = {
        text: `En «${wrong.label}», escribe un número entero entre ${wrong.min} y ${wrong.max}.`,
      };
      return;
    }
    this.message = await startGame(setup);
  }
}
