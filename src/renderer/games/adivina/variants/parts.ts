import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  variantPuzzle,
  VARIANTS,
  type VariantName,
} from '../../../../core/games/adivina/variants/variants';
import { boardsOf, type Puzzle } from '../../../../core/tiles/puzzle';
import { smallRow } from '../../../components/board/tiles';
import { startGame } from '../../../play/start-game';
import { StartForm } from '../../../screens/variants/start-form';
import type { VariantParts } from '../../../play/variant';
import './parts.css';
import './adivina-variant-stats';
import '../daily/tildes-daily';

@customElement('adivina-variant-start')
export class AdivinaVariantStart extends StartForm {
  @property({ attribute: false }) variant!: VariantName;

  protected start() {
    const { variant, length } = this;
    return startGame({ game: 'adivina', mode: 'variant', variant, length });
  }
}

const EXAMPLES: Record<VariantName, { secrets: Puzzle['secrets']; guesses: string[] }> = {
  tildes: { secrets: ['cañón'], guesses: ['árbol', 'canon', 'cañón'] },
  doble: { secrets: ['playa', 'torre'], guesses: ['perro', 'plata', 'playa', 'tarde', 'torre'] },
  cuadruple: {
    secrets: ['playa', 'torre', 'perla', 'cielo'],
    guesses: ['perro', 'plato', 'cielo', 'playa'],
  },
};

function picture(name: VariantName): TemplateResult {
  const { secrets, guesses } = EXAMPLES[name];
  const boards = boardsOf(variantPuzzle(name, secrets), guesses);
  if (VARIANTS[name].boards === 1) return html`${boards.flat().map(smallRow)}`;
  return html`<span class="mosaic"
    >${boards.map(
      (rows) =>
        html`<span
          >${rows.flatMap(({ marks }) => marks).map((mark) => html`<i class=${mark}></i>`)}</span
        >`,
    )}</span
  >`;
}

export const partsOf = (name: VariantName): VariantParts => ({
  picture: picture(name),
  start: html`<div class="stack">
    <adivina-variant-start .variant=${name}></adivina-variant-start>
    ${name === 'tildes' ? html`<tildes-daily class="stack"></tildes-daily>` : nothing}
  </div>`,
  statistics: html`<adivina-variant-stats class="stack" .variant=${name}></adivina-variant-stats>`,
});
