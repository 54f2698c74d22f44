import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Download, Upload } from 'lucide';
import type { Settings } from '../../core/players/settings';
import { request } from '../app/bridge';
import { button } from '../components/buttons';
import { alertLine, segmented, toggle, type Message } from '../components/fields';
import { Screen, topBar } from '../components/screen';
import { smallRow } from '../components/tiles';
import { applySettings, settings } from '../app/settings';
import { playSound } from '../app/sound';
import { counted } from '../text/format';
import { transferFailureText } from '../text/problems';

const THEME_NAMES = [
  ['system', 'Sistema'],
  ['light', 'Claro'],
  ['dark', 'Oscuro'],
] as const;

@customElement('settings-screen')
export class SettingsScreen extends Screen {
  @state() private message: Message | null = null;

  override render() {
    const current = settings();
    const option = (key: Exclude<keyof Settings, 'theme'>, name: string, detail: string) =>
      toggle(name, detail, current[key], (checked) => this.change({ [key]: checked }));
    return html`${topBar('Ajustes')}
      <section class="panel stack">
        <h2>Aspecto</h2>
        ${segmented({ label: 'Tema', options: THEME_NAMES, value: current.theme, onChange: (theme) => this.change({ theme }) })}
        ${option('colourBlind', 'Modo daltónico', 'Naranja con un círculo y azul con un rombo.')}
        ${smallRow({ word: 'color', marks: ['correct', 'absent', 'present', 'absent', 'correct'] })}
      </section>
      <section class="panel stack">
        <h2>Juego</h2>
        ${option('hardMode', 'Modo difícil', 'Obliga a usar las letras descubiertas. Vale desde la próxima partida.')}
        ${option('acceptTildes', 'Aceptar tildes', 'Las quita en vez de rechazar la palabra.')}
        ${option('sound', 'Sonidos', 'Efectos suaves al jugar.')}
      </section>
      <section class="panel stack">
        <h2>Tu progreso</h2>
        <p class="muted">
          Lleva tus partidas y tus ajustes a otro equipo. Al importar, se suman a lo que ya tienes.
        </p>
        <div class="button-row">
          ${button('Exportar', () => this.exportAll(), { shape: Upload })}
          ${button('Importar', () => this.importAll(), { shape: Download })}
        </div>
        ${alertLine(this.message)}
      </section>`;
  }

  private change(changes: Partial<Settings>): void {
    this.show({ ...settings(), ...changes });
    if (changes.sound) playSound('scored');
    void request('settings:change', changes);
  }

  private show(next: Settings): void {
    applySettings(next);
    this.requestUpdate();
  }

  private async exportAll(): Promise<void> {
    const result = await request('data:export', null);
    if (!result) return;
    this.message = {
      text:
        'failure' in result
          ? transferFailureText(result.failure)
          : `Copia guardada, con ${counted(result.games, 'partida')}.`,
    };
  }

  private async importAll(): Promise<void> {
    const reply = await request('data:import', null);
    if (!reply) return;
    const { result } = reply;
    this.show(reply.settings);
    if ('failure' in result) {
      this.message = { text: `${transferFailureText(result.failure)} No se ha cambiado nada.` };
      return;
    }
    const added = counted(result.added, 'partida nueva', 'partidas nuevas');
    const known = result.known > 0 ? ` y ${result.known} que ya tenías` : '';
    const unsaved = result.saved ? '' : ' No se ha podido guardar: conserva el archivo.';
    this.message = { text: `Copia importada: ${added}${known}.${unsaved}` };
  }
}
