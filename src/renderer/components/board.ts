import { html, nothing, type TemplateResult } from 'lit';
import { Search } from 'lucide';
import { MAX_TRIES } from '../../core/games/adivina/limits';
import { isSolved, type ScoredRow } from '../../core/tiles/scoring';
import type { AdivinaView } from '../../core/games/adivina/types';
import { fold } from '../../core/words/letters';
import { icon } from './buttons';
import { stage } from './stage';
import { scoredTiles } from './tiles';
import { lookUp } from './word-lookup';
import { upper } from '../text/format';

export interface BoardOptions {
  typed: readonly string[];
  /** Rows from this one on were played in front of the player, and flip. */
  firstFreshRow: number;
  /** Set once the ending is on screen: the words can then be looked up. */
  secret: string | null;
}

function playedRow(row: ScoredRow, secret: string | null, isFresh: boolean): TemplateResult {
  const word = secret && fold(secret) === row.word ? secret : row.word;
  const classes = [
    isFresh ? 'fresh' : '',
    isSolved(row) ? 'winning' : '',
    secret ? 'searchable' : '',
  ];
  return html`<div class="row ${classes.join(' ')}" @click=${secret ? () => lookUp(word) : nothing}>
    ${scoredTiles(row)}
    ${
      secret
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

export function board(
  view: AdivinaView,
  { typed, firstFreshRow, secret }: BoardOptions,
): TemplateResult {
  const rowAt = (_: unknown, index: number) => {
    const row = view.rows[index];
    if (row) return playedRow(row, secret, index >= firstFreshRow);
    return openRow(view.length, index === view.rows.length && !view.ending ? typed : null);
  };
  return stage(
    html` <div
      class="board ${secret ? 'over' : ''}"
      role="group"
      aria-label="Tablero"
      .style=${`--length: ${view.length}`}
    >
      ${Array.from({ length: MAX_TRIES }, rowAt)}
    </div>`,
  );
}
