import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CircleHelp } from 'lucide';
import { goTo } from '../../platform/navigation';
import { iconButton } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
import { helpRoute } from '../routes';
import type { Variant, VariantParts } from '../../play/variant';

@customElement('variant-screen')
export class VariantScreen extends Screen {
  @property({ attribute: false }) variant!: Variant & VariantParts;

  override render() {
    const { name, detail, help, picture, start } = this.variant;
    return html`${topBar(
        name,
        iconButton(CircleHelp, 'Cómo se juega', () => goTo(helpRoute(help))),
      )}
      <div class="columns variant-start">
        <div class="variant-cover">
          <span class="variant-picture" aria-hidden="true">${picture}</span>
          <p class="motto">${detail}</p>
        </div>
        ${start}
      </div>`;
  }
}
