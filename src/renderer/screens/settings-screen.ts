import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TEXT_SIZES, type Settings } from '../../core/players/settings';
import { segmented, toggle } from '../components/forms/fields';
import { Screen, topBar } from '../components/screen';
import { smallRow } from '../components/board/tiles';
import { changeSettings } from '../platform/change-settings';
import { settings } from '../platform/settings';
import { playSound } from '../platform/sound';
import { sizeName } from '../platform/text-size';
import './transfer/progress-panel';
import './voice-panel';

type Switch = {
  [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
}[keyof Settings];

const THEME_NAMES = [
  ['system', 'Sistema'],
  ['light', 'Claro'],
  ['dark', 'Oscuro'],
] as const;

@customElement('settings-screen')
export class SettingsScreen extends Screen {
  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('settings-change', () => this.requestUpdate(), { signal: this.connection });
  }

  override render() {
    const current = settings();
    const option = (key: Switch, name: string, detail: string) =>
      toggle(name, detail, current[key], (checked) => this.change({ [key]: checked }));
    return html`${topBar('Ajustes')}
      <div class="stack flow">
        <section class="panel stack">
          <h2>Aspecto</h2>
          ${segmented({ label: 'Tema', options: THEME_NAMES, value: current.theme, onChange: (theme) => this.change({ theme }) })}
          ${segmented({ label: 'Tamaño del texto', options: TEXT_SIZES.map((size) => [size, sizeName(size)] as const), value: current.textSize, onChange: (textSize) => this.change({ textSize }) })}
          <small
            >También con <kbd>Ctrl</kbd> y <kbd>+</kbd>, <kbd>−</kbd> o <kbd>0</kbd>; en Mac, con
            <kbd>Cmd</kbd>.</small
          >
          ${option('highContrast', 'Alto contraste', 'Blanco y negro puros, con los bordes marcados.')}
          ${option('colourBlind', 'Modo daltónico', 'Naranja con un círculo y azul con un rombo.')}
          ${smallRow({ word: 'color', marks: ['correct', 'absent', 'present', 'absent', 'correct'] })}
        </section>
        <section class="panel stack">
          <h2>Juego</h2>
          ${option('hardMode', 'Modo difícil', 'Obliga a usar las letras descubiertas. Vale desde la próxima partida.')}
          ${option('acceptTildes', 'Aceptar tildes', 'Puedes escribir «árbol»: se juega como ARBOL.')}
          ${option('noGallows', 'Dibujo sin horca', 'Cada fallo le quita un pétalo a una flor.')}
          ${option('showEnglish', 'Mostrar el inglés', 'Cada definición trae su equivalente, y el diccionario busca también en inglés.')}
          ${option('sound', 'Sonidos', 'Efectos suaves al jugar.')}
        </section>
        <voice-panel></voice-panel>
        <progress-panel @imported=${() => this.requestUpdate()}></progress-panel>
      </div>`;
  }

  private change(changes: Partial<Settings>): void {
    changeSettings(changes);
    if (changes.sound) playSound('scored');
  }
}
