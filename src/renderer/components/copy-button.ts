import { customElement, property, state } from 'lit/decorators.js';
import { Check, Copy } from 'lucide';
import { announce } from '../platform/announce';
import { request } from '../platform/bridge';
import { button } from './buttons';
import { LightElement } from './light-element';

const CONFIRMATION_MS = 2000;

@customElement('copy-button')
export class CopyButton extends LightElement {
  @property() label = '';
  @property() confirmation = '¡Copiado!';
  @property({ attribute: false }) text = '';
  @property({ attribute: false }) shape = Copy;
  @state() private copied = false;

  override render() {
    return button(this.copied ? this.confirmation : this.label, () => this.copy(), {
      shape: this.copied ? Check : this.shape,
    });
  }

  private async copy(): Promise<void> {
    await request('app:copy', this.text);
    announce('Copiado al portapapeles.');
    this.copied = true;
    setTimeout(() => (this.copied = false), CONFIRMATION_MS);
  }
}
