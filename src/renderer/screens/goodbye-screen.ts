import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { onAppEvent, request } from '../platform/bridge';
import { goBack } from '../platform/navigation';
import { button } from '../components/buttons';
import { alertLine, type Message } from '../components/forms/fields';
import { logo } from '../components/logo';
import { Screen } from '../components/screen';
import { exportProgress } from './transfer/export-progress';

const FAREWELL_MS = 1300;

@customElement('goodbye-screen')
export class GoodbyeScreen extends Screen {
  /** Null until main has said. */
  @state() private isSaved: boolean | null = null;
  @state() private message: Message | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    // Starting the app again during the farewell would otherwise end with no window.
    onAppEvent(({ type }) => {
      if (type === 'wanted') goBack();
    }, this.connection);
    void this.leaveIfSaved();
  }

  override render() {
    if (this.isSaved === null) return nothing;
    if (!this.isSaved) return this.question();
    return html`${logo()}
      <h1 tabindex="-1">¡Hasta pronto!</h1>
      <p class="motto">Gracias por jugar.</p>`;
  }

  private question() {
    const retry = async () => {
      await this.leaveIfSaved();
      this.message = { text: 'Sigue sin poder guardarse.' };
    };
    const exportAll = async () => (this.message = await exportProgress(null));
    return html`<div class="choices stack">
      <h1 tabindex="-1">Hay partidas sin guardar</h1>
      <p class="motto">Si sales ahora, se perderá lo último que has hecho.</p>
      ${button('Reintentar', retry, { look: 'primary' })}
      ${button('Exportar una copia a otro lugar', exportAll)} ${button('Seguir jugando', goBack)}
      ${button('Salir sin guardar', () => request('app:quit', null), { look: 'quiet' })}
      ${alertLine(this.message)}
    </div>`;
  }

  private async leaveIfSaved(): Promise<void> {
    this.isSaved = await request('app:save', null);
    if (!this.isConnected) return;
    if (this.isSaved) this.later(FAREWELL_MS, () => void request('app:quit', null));
    await this.updateComplete;
    this.focusOn('h1');
  }
}
