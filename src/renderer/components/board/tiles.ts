import { html, type TemplateResult } from 'lit';
import type { ScoredRow } from '../../../core/tiles/scoring';
import { tileLabels } from '../../text/tiles';
import { upper } from '../../text/format';

export function scoredTiles(row: ScoredRow): TemplateResult[] {
  const labels = tileLabels(row);
  return row.marks.map((mark, position) => {
    const letter = row.word.charAt(position);
    return html`<span
      class="tile ${mark} ${row.wrongTildes?.includes(position) ? 'wrong-tilde' : ''}"
      role="img"
      aria-label=${labels[position] ?? ''}
      .style=${`--position: ${position}`}
      >${upper(letter)}</span
    >`;
  });
}

/** A scored word at the size of text, for examples and the analysis. */
export const smallRow = (row: ScoredRow): TemplateResult =>
  html`<span class="small-row">${scoredTiles(row)}</span>`;
