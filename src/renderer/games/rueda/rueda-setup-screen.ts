import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CalendarDays } from 'lucide';
import { TIME_LIMITS } from '../../../core/games/rueda/schema';
import type { WordLevel } from '../../../core/words/entry';
import { card } from '../../components/buttons';
import {
  alertLine,
  form,
  segmented,
  submitButton,
  type Message,
} from '../../components/forms/fields';
import { levelField } from '../../components/forms/word-choice';
import { householdNames } from '../../components/players/household';
import { nameField, nameOptions } from '../../components/players/name-field';
import { Screen, topBar } from '../../components/screen';
import { query } from '../../platform/query';
import { settings } from '../../platform/settings';
import { playDaily, resultText } from '../../play/daily-cards';
import { startGame } from '../../play/start-game';
import { DAILY_RING } from './daily-card';
import { limitName, NAME } from './text';

@customElement('rueda-setup-screen')
export class RuedaSetupScreen extends Screen {
  @state() private isDuo = false;
  @state() private level: WordLevel | null = settings().wordLevel;
  @state() private limit: number | null = null;
  @state() private names: [string, string] = [
    householdNames()[0] ?? 'Equipo A',
    householdNames()[1] ?? 'Equipo B',
  ];
  @state() private message: Message | null = null;
  private readonly daily = query(this, 'play:daily', () => null);

  override render() {
    const fields = html`
      <p class="muted">Una definición por letra. Si una no te sale, pasa y volverás a ella.</p>
      ${segmented({
        label: 'Quién juega',
        options: [
          [false, 'A solas'],
          [true, 'Dos jugadores o equipos'],
        ],
        value: this.isDuo,
        onChange: (isDuo) => ([this.isDuo, this.message] = [isDuo, null]),
      })}
      ${this.isDuo ? this.nameFields() : nothing}
      ${levelField(this.level, (level) => (this.level = level))}
      ${segmented<number | null>({
        label: this.isDuo ? 'Tiempo para cada uno' : 'Tiempo',
        options: TIME_LIMITS.map((limit) => [limit, limitName(limit)]),
        value: this.limit,
        onChange: (limit) => (this.limit = limit),
      })}
      ${alertLine(this.message)} ${submitButton('Empezar')}
    `;
    const overview = this.daily.value;
    return html`${topBar(NAME)}
      <section class="panel">${form(() => this.start(), fields)}</section>
      ${card({
        name: 'La rueda del día',
        detail: `La misma para todo el mundo · ${resultText(DAILY_RING, overview?.results[DAILY_RING.puzzle]?.[overview.today])}`,
        shape: CalendarDays,
        onClick: async () => (this.message = await playDaily(DAILY_RING)),
      })}`;
  }

  private nameFields() {
    const [first, second] = this.names;
    const rename = (names: [string, string]) => ([this.names, this.message] = [names, null]);
    return html`<div class="pair">
        ${nameField('Empieza', first, (name) => rename([name, second]))}
        ${nameField('Sigue', second, (name) => rename([first, name]))}
      </div>
      ${nameOptions()}`;
  }

  private async start(): Promise<void> {
    const { isDuo, level, limit, names } = this;
    const options = { game: 'rueda', level, limit } as const;
    this.message = await startGame(
      isDuo ? { ...options, mode: 'duo', names } : { ...options, mode: 'solo' },
    );
  }
}
