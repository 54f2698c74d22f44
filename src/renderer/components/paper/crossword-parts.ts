import { html, svg, type TemplateResult } from 'lit';
import type { Crossword, CrosswordWord } from '../../../core/paper/crossword';
import { holesAmong, squaresOf, type Square } from '../../../core/paper/crossword-squares';
import { SHEET_NAMES } from '../../../core/paper/options';
import {
  clueWithLengths,
  gridDrawing,
  gridLetters,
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

const outlineOf = (squares: readonly Square[]) =>
  squares
    .map(({ row, column }) => `M${column * SQUARE} ${row * SQUARE}h${SQUARE}v${SQUARE}h-${SQUARE}z`)
    .join('');

const numbersOf = ({ words }: Crossword) =>
  words
    .filter(({ number }, at) => number !== words[at - 1]?.number)
    .map(
      ({ row, column, number }) =>
        svg`<text class="sheet-number" x=${column * SQUARE + 1.5} y=${row * SQUARE + 4.2}>${number}</text>`,
    );

function drawing(grid: Crossword, em: number, isSolved = false): TemplateResult {
  const squares = squaresOf(grid);
  return gridDrawing(grid.width, grid.height, em, [
    svg`<path d=${outlineOf(squares)} /><path class="sheet-holes" d=${outlineOf(holesAmong(squares))} />`,
    isSolved ? gridLetters(squares) : numbersOf(grid),
  ]);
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
