import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Settings } from '../../core/players/settings';
import { segmented, toggle } from '../components/fields';
import { Screen, topBar } from '../components/screen';
import { smallRow } from '../components/tiles';
import { changeSettings, settings } from '../app/settings';
import { playSound } from '../app/sound';
import './progress-panel';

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
  override render() {
    const current = settings();
    const option = (key: Switch, name: string, detail: string) =>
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
        ${option('noGallows', 'Dibujo sin horca', 'Cada fallo le quita un pétalo a una flor.')}
        ${option('sound', 'Sonidos', 'Efectos suaves al jugar.')}
      </section>
      <progress-panel @imported=${() => this.requestUpdate()}></progress-panel>`;
  }

  private change(changes: Partial<Settings>): void {
    changeSettings(changes);
    this.requestUpdate();
    if (changes.sound) playSound('scored');
  }
}
