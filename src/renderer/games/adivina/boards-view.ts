import type { TemplateResult } from 'lit';
import type { AdivinaView } from '../../../core/games/adivina/types';
import { keyMarks } from '../../../core/tiles/scoring';
import { fold } from '../../../core/words/letters';
import { announce } from '../../app/announce';
import { board, type OpenRow } from '../../components/board';
import { keyboard } from '../../components/keyboard';
import { stage } from '../../components/stage';
import type { Typist } from '../../components/typist';
import { lookUp } from '../../components/word-lookup';
import { MARK_NAMES, rowText } from '../../text/tiles';

interface Showing {
  typed: OpenRow;
  firstFreshRow: number;
  canLookUp: boolean;
}

const rowsOf = ({ boards }: AdivinaView) => boards[0] ?? [];

/** A secret is looked up as it is spelt. */
const lookUpRow = ({ ending }: AdivinaView, played: string) =>
  lookUp(ending?.words.find(({ word }) => fold(word) === played)?.word ?? played);

export function boardsStage(view: AdivinaView, { typed, firstFreshRow, canLookUp }: Showing) {
  return stage(
    board({
      label: 'Tablero',
      length: view.length,
      tries: view.tries,
      rows: rowsOf(view),
      typed: view.ending ? null : typed,
      firstFreshRow,
      onLookUp: canLookUp ? (word) => lookUpRow(view, word) : null,
    }),
  );
}

export const boardsKeyboard = (view: AdivinaView, typist: Typist): TemplateResult =>
  keyboard({
    typist,
    marks: keyMarks(rowsOf(view)),
    describe: (mark) => MARK_NAMES[mark],
    editing: true,
  });

export function announceGuess(view: AdivinaView, index: number): void {
  const row = rowsOf(view)[index];
  if (row) announce(rowText(row));
}
