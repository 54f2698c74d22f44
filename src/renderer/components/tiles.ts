import { html, type TemplateResult } from 'lit';
import type { ScoredRow } from '../../core/tiles/scoring';
import { tileLabel } from '../text/tiles';
import { upper } from '../text/format';

export function scoredTiles({ word, marks }: ScoredRow): TemplateResult[] {
  return marks.map((mark, position) => {
    const letter = word.charAt(position);
    return html`<span
      class="tile ${mark}"
      role="img"
      aria-label=${tileLabel(letter, mark)}
      .style=${`--position: ${position}`}
      >${upper(letter)}</span
    >`;
  });
}

/** A scored word at the size of text, for examples and the analysis. */
export const smallRow = (row: ScoredRow): TemplateResult =>
  html`<span class="small-row">${scoredTiles(row)}</span>`;
