import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { Search } from 'lucide';
import { isSolved, type ScoredRow } from '../../../core/tiles/scoring';
import { prefersStillness } from '../../platform/settings';
import { upper } from '../../text/format';
import { icon } from '../buttons';
import { scoredTiles } from './tiles';

/** Matches --sweep in the style sheet. */
const SWEEP_MS = 560;
const SETTLE_MS = 850;

/** How long a scored row takes to turn. */
export const flipMs = (length: number): number =>
  prefersStillness() ? 0 : (SWEEP_MS * (length - 1)) / length + SETTLE_MS;

export interface OpenRow {
  letters: readonly string[];
  /** The tile that takes the next letter. */
  cursor: number | null;
  moveTo(position: number): void;
}

/** Any puzzle's board: scored rows, the row being typed, and empty ones. */
export interface Board {
  label: string;
  length: number;
  tries: number;
  rows: readonly ScoredRow[];
  /** Null when it takes no more guesses. */
  typed: OpenRow | null;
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

function openRow(length: number, typed: OpenRow | null): TemplateResult {
  const tile = (_: unknown, position: number) => {
    const letter = typed?.letters[position] ?? '';
    return html`<span
      class="tile ${letter ? 'typed' : ''} ${position === typed?.cursor ? 'next' : ''}"
      @click=${typed ? () => typed.moveTo(position) : nothing}
      >${upper(letter)}</span
    >`;
  };
  return html`<div class="row ${typed ? 'current' : 'blank'}">
    ${Array.from({ length }, tile)}
  </div>`;
}

/** It sizes itself to the `stage` around it. */
export function board({ label, length, tries, rows, typed, firstFreshRow, onLookUp }: Board) {
  const rowAt = (_: unknown, index: number) => {
    const row = rows[index];
    if (typed && index === rows.length) return openRow(length, typed);
    // A key changes only the row being typed.
    const isFresh = index >= firstFreshRow;
    return guard([row, length, isFresh, !onLookUp], () =>
      row ? playedRow(row, isFresh, onLookUp) : openRow(length, null),
    );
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
