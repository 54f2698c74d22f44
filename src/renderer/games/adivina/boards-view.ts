import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { AdivinaView } from '../../../core/games/adivina/types';
import { isSolved, type ScoredRow } from '../../../core/tiles/scoring';
import { fold } from '../../../core/words/letters';
import { announce } from '../../platform/announce';
import { board, type OpenRow } from '../../components/board/board';
import { stage } from '../../play/stage';
import { tileKeyboard } from '../../components/board/tile-keyboard';
import type { Typist } from '../../components/typing/typist';
import { lookUp } from '../../components/entry/word-lookup';
import { rowText } from '../../text/tiles';

interface Showing {
  typed: OpenRow;
  firstFreshRow: number;
  canLookUp: boolean;
}

export const boardName = ({ boards }: AdivinaView, index: number): string =>
  boards.length > 1 ? `Tablero ${index + 1}` : 'Tablero';

/** A secret is looked up as it is spelt. */
function lookUpRow({ ending, alphabet }: AdivinaView, played: string) {
  const secret = alphabet === 'plain' && ending?.words.find(({ word }) => fold(word) === played);
  lookUp(secret ? secret.word : played);
}

export function boardsStage(view: AdivinaView, { typed, firstFreshRow, canLookUp }: Showing) {
  const isOpen = (rows: ScoredRow[]) => !view.ending && !rows.some(isSolved);
  const boardOf = (rows: ScoredRow[], index: number) =>
    board({
      label: boardName(view, index),
      length: view.length,
      tries: view.tries,
      rows,
      typed: isOpen(rows) ? typed : null,
      firstFreshRow,
      onLookUp: canLookUp ? (word) => lookUpRow(view, word) : null,
    });
  if (view.boards.length === 1) return stage(view.boards.map(boardOf));
  const shown = Math.min(view.tries, view.guesses.length + 1);
  return stage(
    html`<div class="boards" .style=${`--shown: ${shown}`}>
      ${view.boards.map(
        (rows, index) =>
          html`<div class=${rows.some(isSolved) ? 'solved' : ''}>${boardOf(rows, index)}</div>`,
      )}
    </div>`,
  );
}

/** A letter that a hint gave colours its key, as a green tile would. */
function keyRows({ boards, hints }: AdivinaView): ScoredRow[][] {
  const hinted = hints
    .filter((hint) => hint.kind === 'letter')
    .map(({ letter }): ScoredRow => ({ word: letter, marks: ['correct'] }));
  return boards.map((rows) => [...rows, ...hinted]);
}

export const boardsKeyboard = (view: AdivinaView, typist: Typist) =>
  guard([view], () => tileKeyboard(typist, keyRows(view), view.alphabet));

export function announceGuess(view: AdivinaView, guess: number): void {
  const lines = view.boards.flatMap((rows, index) => {
    const row = rows[guess];
    if (!row) return [];
    if (view.boards.length === 1) return [rowText(row)];
    return [`${boardName(view, index)}${isSolved(row) ? ' resuelto.' : `. ${rowText(row)}`}`];
  });
  announce(lines.join(' '));
}
