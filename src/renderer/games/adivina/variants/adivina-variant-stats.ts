import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { VariantStats } from '../../../../core/games/adivina/variants/variant-stats';
import { VARIANTS, type VariantName } from '../../../../core/games/adivina/variants/variants';
import { WORD_LENGTHS, type WordLength } from '../../../../core/words/lexicon';
import { keepAsking } from '../../../platform/query';
import { segmented } from '../../../components/forms/fields';
import { LightElement } from '../../../components/light-element';
import { distribution, headline, statsPanel } from '../../../components/charts/stats-parts';
import { askGame } from '../../../play/ask-game';
import { counted } from '../../../text/format';

@customElement('adivina-variant-stats')
export class AdivinaVariantStats extends LightElement {
  @property({ attribute: false }) variant!: VariantName;
  @state() private length: WordLength | null = null;

  private readonly stats = keepAsking(
    this,
    () => `${this.variant} ${this.length}`,
    () => askGame('adivina', 'variantStats', { variant: this.variant, length: this.length }),
  );

  override render() {
    return html`${segmented({
      label: 'Letras',
      options: [[null, 'Todas'], ...WORD_LENGTHS.map((length) => [length, `${length}`] as const)],
      value: this.length,
      onChange: (length) => (this.length = length),
    })}
    ${this.stats.value ? this.results(this.stats.value) : nothing}`;
  }

  private results(stats: VariantStats) {
    // Each board takes a try of its own.
    const fewest = VARIANTS[this.variant].boards;
    const chart = distribution(stats.winsByTries.slice(fewest - 1), (index) =>
      counted(index + fewest, 'intento'),
    );
    return html`${headline(stats)}
    ${
      stats.games > 0
        ? statsPanel('Victorias según los intentos', chart)
        : html`<p class="empty">Aún no has terminado ninguna partida así.</p>`
    }`;
  }
}
