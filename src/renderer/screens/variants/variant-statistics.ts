import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { dropdown } from '../../components/forms/fields';
import { LightElement } from '../../components/light-element';
import { offeredVariants } from './offered';

@customElement('variant-statistics')
export class VariantStatistics extends LightElement {
  @state() private chosen = 0;
  private readonly variants = offeredVariants(this);

  override render() {
    const variants = this.variants.value ?? [];
    return html`${dropdown({
      label: 'Variante',
      options: variants.map(({ name }, index) => [index, name] as const),
      value: this.chosen,
      onChange: (index) => (this.chosen = index),
    })}
    ${variants[this.chosen]?.statistics}`;
  }
}
