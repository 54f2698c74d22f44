import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LogOut, Pencil, Trash2, UserPlus } from 'lucide';
import type { PlayerSummary } from '../../../core/players/names';
import { boot } from '../../platform/boot';
import { request } from '../../platform/bridge';
import { isShared, showPlayers, switchTo } from '../../components/players/household';
import { button, iconButton } from '../../components/buttons';
import { ask } from '../../components/dialog';
import { alertLine, type Message } from '../../components/forms/fields';
import { logo } from '../../components/logo';
import { Screen, topBar } from '../../components/screen';
import { upper } from '../../text/format';
import { exportProgress } from '../transfer/export-progress';
import { leaveApp } from '../routes';
import { askName } from './name-dialog';
import './players.css';

const TITLE = '¿Quién juega?';
const MARKS = ['correct', 'present', 'absent'];

@customElement('players-screen')
export class PlayersScreen extends Screen {
  @state() private isEditing = false;
  @state() private message: Message | null = null;

  override render() {
    const { player, players } = boot();
    const welcome = html`<header class="welcome">
      ${logo()}
      <h1 tabindex="-1">${TITLE}</h1>
    </header>`;
    return html`${player ? topBar(TITLE) : welcome}
      <div class="roster stack">
        <p class="motto">Cada jugador tiene sus partidas, su palabra del día y sus ajustes.</p>
        <ul class="players">
          ${players.map((each, index) => this.playerLine(each, index))}
        </ul>
        ${alertLine(this.message)}
        <div class="button-row">
          ${button('Añadir jugador', () => this.add(), { shape: UserPlus })}
          ${button(this.isEditing ? 'Hecho' : 'Editar', () => this.toggleEditing(), { shape: Pencil })}
          ${player ? nothing : button('Salir', leaveApp, { shape: LogOut })}
        </div>
      </div>`;
  }

  private toggleEditing(): void {
    this.isEditing = !this.isEditing;
    this.message = null;
  }

  private playerLine(player: PlayerSummary, index: number) {
    const { id, name } = player;
    const tools = [
      iconButton(Pencil, `Cambiar el nombre de ${name}`, () => this.rename(player)),
      isShared() ? iconButton(Trash2, `Eliminar a ${name}`, () => this.erase(player)) : nothing,
    ];
    return html`<li>
      <button
        type="button"
        class="card"
        aria-current=${id === boot().player}
        @click=${() => switchTo(id)}
      >
        <span class="tile ${MARKS[index % MARKS.length]}" aria-hidden="true"
          >${upper([...name][0] ?? '')}</span
        >
        <strong><bdi>${name}</bdi></strong>
      </button>
      ${this.isEditing ? tools : nothing}
    </li>`;
  }

  private async add(): Promise<void> {
    const submit = (name: string) => request('players:add', name);
    const id = await askName({ title: 'Nuevo jugador', action: 'Crear', name: '', submit });
    if (id) await switchTo(id);
  }

  private async rename({ id, name }: PlayerSummary): Promise<void> {
    const submit = (typed: string) => request('players:rename', { id, name: typed });
    await askName({ title: 'Cambiar el nombre', action: 'Guardar', name, submit });
    await this.refresh();
  }

  private async erase({ id, name }: PlayerSummary): Promise<void> {
    const choice = await ask({
      title: `¿Eliminar a ${name}?`,
      text: 'Se borrarán sus partidas, sus palabras y sus ajustes. No se puede deshacer.',
      choices: {
        '': 'Cancelar',
        keep: 'Exportar una copia y eliminar',
        erase: 'Eliminar sin copia',
      },
    });
    if (!choice) return;
    this.message = choice === 'keep' ? await exportProgress(id) : null;
    if (choice === 'keep' && !this.message?.isGood) return;
    await request('players:remove', id);
    if (id === boot().player) location.reload();
    else await this.refresh();
    this.focusOn('h1');
  }

  private async refresh(): Promise<void> {
    showPlayers(await request('players:list', null));
    this.requestUpdate();
  }
}
