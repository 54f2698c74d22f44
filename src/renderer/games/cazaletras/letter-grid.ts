import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { GONE } from '../../../core/games/cazaletras/grid';
import type { CazaletrasView } from '../../../core/games/cazaletras/types';
import { valueOf } from '../../../core/games/cazaletras/values';
import { stage } from '../../play/stage';
import { counted, upper } from '../../text/format';
import { promptText, turnText } from './text';

export interface GridOptions {
  picked: readonly number[];
  /** Null while nobody may pick. */
  onPick: ((cell: number) => void) | null;
}

/** Covers a grid that is over until the next is dealt. A screen reader has already been told. */
function handOverCard(view: CazaletrasView): TemplateResult {
  const last = view.turns.at(-1);
  return html`<div class="hand-over" aria-hidden="true">
    <p class="panel"><b>${last && turnText(view, last)}</b> ${promptText(view)}…</p>
  </div>`;
}

/** Its letters are out of the tab order: typing one picks it. */
export function letterGrid(view: CazaletrasView, { picked, onPick }: GridOptions): TemplateResult {
  const { grid, gridsDealt } = view;
  const cellAt = (letter: string, cell: number) => {
    if (letter === GONE) return html`<span class="cell gone"></span>`;
    const isPicked = picked.includes(cell);
    return html`<button
      type="button"
      class="cell ${isPicked ? 'picked' : ''}"
      tabindex="-1"
      aria-label=${upper(letter)}
      aria-description=${counted(valueOf(letter), 'punto')}
      ?disabled=${isPicked || !onPick}
      @click=${() => onPick?.(cell)}
    >
      ${upper(letter)}<sub>${valueOf(letter)}</sub>
    </button>`;
  };
  return stage(
    keyed(
      gridsDealt,
      html`<div
        class="letter-grid"
        role="group"
        aria-label="Cuadro"
        .style=${`--side: ${Math.sqrt(grid.length)}`}
      >
        ${[...grid].map(cellAt)} ${view.phase === 'dealing' ? handOverCard(view) : nothing}
      </div>`,
    ),
  );
}
