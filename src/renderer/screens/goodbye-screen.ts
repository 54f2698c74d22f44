import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { request } from '../app/bridge';
import { logo } from '../components/logo';
import { Screen } from '../components/screen';

const FAREWELL_MS = 1300;

@customElement('goodbye-screen')
export class GoodbyeScreen extends Screen {
  override connectedCallback(): void {
    super.connectedCallback();
    this.later(FAREWELL_MS, () => void request('app:quit', null));
  }

  override render() {
    return html`${logo()}
      <h1 tabindex="-1">¡Hasta pronto!</h1>
      <p class="motto">Gracias por jugar.</p>`;
  }
}
