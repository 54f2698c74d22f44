import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { RefreshCw, Volume2 } from 'lucide';
import { button } from '../components/buttons';
import { alertLine, dropdown, toggle, type Message } from '../components/forms/fields';
import { LightElement } from '../components/light-element';
import { changeSettings } from '../platform/change-settings';
import { settings } from '../platform/settings';
import { currentVoice, findVoices, hush, say, voices } from '../platform/speech/speech';

const SAMPLE = 'Hola. Así suena mi voz.';

function howToGetOne(): string {
  if (navigator.userAgent.includes('Windows')) {
    return 'Abre Configuración, «Hora e idioma», «Voz», y agrega una voz en español. Después vuelve a abrir el juego.';
  }
  return navigator.userAgent.includes('Mac')
    ? 'Abre Ajustes del Sistema, «Accesibilidad», y descarga una voz en español entre las voces del sistema. Después vuelve a abrir el juego.'
    : 'Instala el paquete «espeak-ng». En Debian y Ubuntu, con «sudo apt install espeak-ng».';
}

@customElement('voice-panel')
export class VoicePanel extends LightElement {
  @state() private message: Message | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    for (const change of ['voices-change', 'settings-change']) {
      addEventListener(change, () => this.requestUpdate(), { signal: this.connection });
    }
    void findVoices();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    hush();
  }

  override render() {
    return html`<section class="panel stack">
      <h2>Voz</h2>
      ${voices() && (currentVoice() ? this.choice() : this.advice())}
      ${this.message ? alertLine(this.message) : nothing}
    </section>`;
  }

  private choice() {
    const options = (voices() ?? []).map(({ id, name }) => [id, name] as const);
    return html`${dropdown({ label: 'Voz que lee las palabras', options, value: currentVoice()?.id ?? '', onChange: (voice) => changeSettings({ voice }) })}
      ${button('Probar la voz', () => this.try(), { shape: Volume2 })}
      ${toggle('Dictado sin sonido', 'Enseña la palabra un momento y la tapa.', settings().silentDictation, (silentDictation) => changeSettings({ silentDictation }))}
      <small>Es una voz de este equipo: ninguna palabra sale de él.</small>`;
  }

  private advice() {
    return html`<p>Este equipo no tiene ninguna voz en español que funcione sin conexión.</p>
      <p class="muted">${howToGetOne()}</p>
      ${button('Buscar otra vez', () => this.search(), { shape: RefreshCw })}`;
  }

  private async try(): Promise<void> {
    this.message = null;
    if (!(await say([SAMPLE]))) this.message = { text: 'Esta voz no responde. Prueba con otra.' };
  }

  private async search(): Promise<void> {
    const found = await findVoices();
    this.message = found.length > 0 ? null : { text: 'Sigue sin haber ninguna voz en español.' };
  }
}
