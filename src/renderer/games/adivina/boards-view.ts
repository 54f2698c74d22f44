import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { AdivinaView } from '../../../core/games/adivina/types';
import { isSolved, type ScoredRow } from '../../../core/tiles/scoring';
import { fold } from '../../../core/words/letters';
import type { BoardController } from '../../play/board-controller';
import { stage } from '../../play/stage';
import { tileKeyboard } from '../../components/board/tile-keyboard';
import type { Typist } from '../../components/typing/typist';
import { playHost } from '../../play/play-host';
import { rowText } from '../../text/tiles';

export const boardName = ({ boards }: AdivinaView, index: number): string =>
  boards.length > 1 ? `Tablero ${index + 1}` : 'Tablero';

/** A secret is looked up as it is spelt. */
function lookUpRow({ ending, alphabet }: AdivinaView, played: string) {
  const secret = alphabet === 'plain' && ending?.words.find(({ word }) => fold(word) === played);
  playHost().lookUp?.(secret ? secret.word : played);
}

export function boardsStage(view: AdivinaView, board: BoardController, isEndingShown: boolean) {
  const canLookUp = isEndingShown && playHost().lookUp !== null;
  const boardOf = (rows: ScoredRow[], index: number) =>
    board.render({
      label: boardName(view, index),
      tries: view.tries,
      rows,
      isOpen: !view.ending && !rows.some(isSolved),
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

export function guessText(view: AdivinaView, guess: number): string {
  const lines = view.boards.flatMap((rows, index) => {
    const row = rows[guess];
    if (!row) return [];
    if (view.boards.length === 1) return [rowText(row)];
    return [`${boardName(view, index)}${isSolved(row) ? ' resuelto.' : `. ${rowText(row)}`}`];
  });
  return lines.join(' ');
}
