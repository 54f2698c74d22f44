import { html, svg, type TemplateResult } from 'lit';
import type { Crossword, CrosswordWord } from '../../../core/paper/crossword';
import { SHEET_NAMES } from '../../../core/paper/options';
import { upper } from '../../text/format';
import {
  clueWithLengths,
  gridDrawing,
  heading,
  nameAmong,
  numbered,
  solvedGrid,
  solvedSquare,
  SQUARE,
  whole,
  type Drawn,
} from './part';

const TASK = 'Escribe una letra en cada casilla, sin tildes ni espacios. La Ñ es una letra más.';

function squaresOf({ words }: Crossword) {
  const squares = new Map<string, { x: number; y: number; letter: string; number?: number }>();
  for (const { letters, row, column, isAcross, number } of words) {
    [...letters].forEach((letter, at) => {
      const [x, y] = [
        (column + (isAcross ? at : 0)) * SQUARE,
        (row + (isAcross ? 0 : at)) * SQUARE,
      ];
      const key = `${x} ${y}`;
      squares.set(key, { ...squares.get(key), x, y, letter, ...(at === 0 && { number }) });
    });
  }
  return [...squares.values()];
}

function drawing(grid: Crossword, em: number, isSolved = false): TemplateResult {
  const squares = squaresOf(grid);
  const outline = squares.map(({ x, y }) => `M${x} ${y}h${SQUARE}v${SQUARE}h-${SQUARE}z`).join('');
  const marks = squares.flatMap(({ x, y, letter, number }) => {
    if (isSolved) return svg`<text x=${x + SQUARE / 2} y=${y + SQUARE / 2}>${upper(letter)}</text>`;
    return number ? svg`<text class="sheet-number" x=${x + 1.5} y=${y + 4.2}>${number}</text>` : [];
  });
  return gridDrawing(grid.width, grid.height, em, [svg`<path d=${outline} />`, marks]);
}

function byDirection(
  { words }: Crossword,
  line: (word: CrosswordWord) => unknown,
): TemplateResult[] {
  return [true, false].flatMap((isAcross) => [
    heading(isAcross ? 'Horizontales' : 'Verticales'),
    ...words
      .filter((word) => word.isAcross === isAcross)
      .map((word) => numbered(word.number, line(word))),
  ]);
}

export function crosswordParts(grids: readonly Crossword[]): Drawn {
  const nameOf = (index: number) => nameAmong(SHEET_NAMES.crossword, index, grids);
  const answersOf = (grid: Crossword) =>
    byDirection(grid, ({ written }) => html`<bdi>${written}</bdi>`);
  return {
    parts: grids.map((grid, index) => ({
      name: nameOf(index),
      task: TASK,
      runs: [
        whole(drawing(grid, 2.3)),
        { look: 'two-columns', items: byDirection(grid, clueWithLengths) },
      ],
    })),
    answers: grids.map((grid, index) =>
      whole(solvedGrid(nameOf(index), drawing(grid, solvedSquare(grids), true), answersOf(grid))),
    ),
  };
}
