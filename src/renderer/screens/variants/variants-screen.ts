import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { goTo } from '../../platform/navigation';
import { Screen, topBar } from '../../components/screen';
import { offeredVariants } from './offered';
import type { Variant, VariantParts } from '../../play/variant';
import './variants.css';

const open = (variant: Variant & VariantParts) =>
  goTo({
    load: () => import('./variant-screen'),
    content: html`<variant-screen .variant=${variant}></variant-screen>`,
    help: variant.help,
  });

@customElement('variants-screen')
export class VariantsScreen extends Screen {
  private readonly variants = offeredVariants(this);

  override render() {
    return html`${topBar('Variantes')}
      <div class="columns variant-cards">
        ${this.variants.value?.map(
          (variant) =>
            html`<button type="button" class="card" @click=${() => open(variant)}>
              <span class="variant-picture" aria-hidden="true">${variant.picture}</span>
              <span><strong>${variant.name}</strong> <small>${variant.detail}</small></span>
            </button>`,
        )}
      </div>`;
  }
}
