import type { TemplateResult } from 'lit';
import type { Puzzle } from '../../../core/tiles/puzzle';
import { isSolved, keyMarks, type Mark, type ScoredRow } from '../../../core/tiles/scoring';
import { MARK_NAMES } from '../../text/tiles';
import { keyboard, type KeyboardOptions } from '../typing/keyboard';
import './several-boards.css';
import type { Typist } from '../typing/typist';

type Boards = readonly (readonly ScoredRow[])[];

/** A solved board's part is left blank. A letter that no board left has is one grey key. */
function splitKeys(boards: Boards): Pick<KeyboardOptions, 'marks' | 'split'> {
  const byBoard = boards.map((rows) => (rows.some(isSolved) ? null : keyMarks(rows)));
  const open = byBoard.filter((marks) => marks !== null);
  const isSpent = (letter: string) => open.every((marks) => marks.get(letter) === 'absent');
  return {
    marks: new Map([...(open[0] ?? [])].filter(([letter]) => isSpent(letter))),
    split(letter) {
      const parts = byBoard.map((marks) => marks?.get(letter));
      const say = (mark: Mark | undefined, index: number) =>
        mark ? [`tablero ${index + 1}: ${MARK_NAMES[mark]}`] : [];
      return { parts, description: parts.flatMap(say).join('; ') };
    },
  };
}

/** The keys of a puzzle of tiles, coloured by its boards. */
export const tileKeyboard = (
  typist: Typist,
  boards: Boards,
  alphabet: Puzzle['alphabet'],
): TemplateResult =>
  keyboard({
    typist,
    ...(boards.length > 1 ? splitKeys(boards) : { marks: keyMarks(boards.flat()) }),
    describe: (mark) => MARK_NAMES[mark],
    editing: true,
    withTildes: alphabet === 'tildes',
  });
