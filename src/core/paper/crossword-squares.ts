import type { Crossword } from './crossword';

export interface Square {
  row: number;
  column: number;
}

const keyOf = (row: number, column: number) => `${row} ${column}`;

/** Each square once, with its letter. */
export function squaresOf({ words }: Crossword): (Square & { letter: string })[] {
  const squares = words.flatMap(({ letters, row, column, isAcross }) =>
    [...letters].map((letter, at) => ({
      letter,
      row: row + (isAcross ? 0 : at),
      column: column + (isAcross ? at : 0),
    })),
  );
  return [...new Map(squares.map((square) => [keyOf(square.row, square.column), square])).values()];
}

/** The empty places with a square on all four sides. Unless blacked out, they look like squares too. */
export function holesAmong(squares: readonly Square[]): Square[] {
  const taken = new Set(squares.map(({ row, column }) => keyOf(row, column)));
  const has = (row: number, column: number) => taken.has(keyOf(row, column));
  return squares
    .map(({ row, column }) => ({ row: row + 1, column }))
    .filter(
      ({ row, column }) =>
        !has(row, column) && has(row + 1, column) && has(row, column - 1) && has(row, column + 1),
    );
}
