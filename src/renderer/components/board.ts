import { html, nothing, type TemplateResult } from 'lit';
import { Search } from 'lucide';
import { isSolved, type ScoredRow } from '../../core/tiles/scoring';
import { upper } from '../text/format';
import { icon } from './buttons';
import { scoredTiles } from './tiles';

/** Any round's board: scored rows, the row being typed, and empty ones. */
export interface Board {
  label: string;
  length: number;
  tries: number;
  rows: readonly ScoredRow[];
  /** Null when it takes no more guesses. */
  typed: readonly string[] | null;
  /** Rows from this one on were played in front of the player, and flip. */
  firstFreshRow: number;
  /** Set once its words can be looked up. */
  onLookUp: ((word: string) => void) | null;
}

function playedRow(row: ScoredRow, isFresh: boolean, onLookUp: Board['onLookUp']): TemplateResult {
  const classes = [
    isFresh ? 'fresh' : '',
    isSolved(row) ? 'winning' : '',
    onLookUp ? 'searchable' : '',
  ];
  return html`<div
    class="row ${classes.join(' ')}"
    @click=${onLookUp ? () => onLookUp(row.word) : nothing}
  >
    ${scoredTiles(row)}
    ${
      onLookUp
        ? html`<button
            type="button"
            class="icon-button"
            aria-label="Buscar ${upper(row.word)}"
            title="Buscar en el diccionario"
          >
            ${icon(Search)}
          </button>`
        : nothing
    }
  </div>`;
}

function openRow(length: number, typed: readonly string[] | null): TemplateResult {
  const tile = (_: unknown, position: number) => {
    const letter = typed?.[position];
    const state = letter ? 'typed' : position === typed?.length ? 'next' : '';
    return html`<span class="tile ${state}">${upper(letter ?? '')}</span>`;
  };
  return html`<div class="row ${typed ? 'current' : ''}">${Array.from({ length }, tile)}</div>`;
}

/** It sizes itself to the `stage` around it. */
export function board({ label, length, tries, rows, typed, firstFreshRow, onLookUp }: Board) {
  const rowAt = (_: unknown, index: number) => {
    const row = rows[index];
    if (row) return playedRow(row, index >= firstFreshRow, onLookUp);
    return openRow(length, index === rows.length ? typed : null);
  };
  return html`<div
    class="board ${onLookUp ? 'over' : ''}"
    role="group"
    aria-label=${label}
    .style=${`--length: ${length}; --tries: ${tries}`}
  >
    ${Array.from({ length: tries }, rowAt)}
  </div>`;
}
