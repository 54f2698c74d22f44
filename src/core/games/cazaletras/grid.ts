import { countOf } from '../../words/letters';
import { pick, type Random } from '../../values/random';

/** A grid is a string, row after row, with this in the place of a letter that has been played. */
export const GONE = '.';

/** Occurrences in a thousand letters of Spanish prose, rounded. */
// prettier-ignore
const FREQUENCY = {
  e: 137, a: 125, o: 87, s: 80, r: 69, n: 67, i: 62, d: 59, l: 50, c: 47, t: 46, u: 39, m: 32,
  p: 25, b: 14, g: 10, v: 9, y: 9, q: 9, h: 7, f: 7, z: 5, j: 4, ñ: 3, x: 2,
};
const BAG = Object.entries(FREQUENCY).flatMap(([letter, count]) => [...letter.repeat(count)]);

const VOWEL_SHARE = { min: 0.38, max: 0.5 };

export function sideFor(players: number): number {
  return 5 + Math.floor((players - 1) / 2);
}

function isBalanced(grid: string): boolean {
  const vowels = grid.replace(/[^aeiou]/g, '').length / grid.length;
  const everyQHasAU = countOf('q', grid) <= countOf('u', grid);
  return vowels >= VOWEL_SHARE.min && vowels <= VOWEL_SHARE.max && everyQHasAU;
}

export function drawGrid(side: number, random: Random): string {
  for (;;) {
    const grid = Array.from({ length: side * side }, () => pick(BAG, random)).join('');
    if (isBalanced(grid)) return grid;
  }
}

export const lettersLeft = (grid: string): string => grid.replaceAll(GONE, '');

export const isFullGrid = (grid: string): boolean => !grid.includes(GONE);

/** Where a word's letters stand, taking the first free copy of each. The grid must supply them. */
export function cellsOf(grid: string, word: string): number[] {
  const free = [...grid];
  return [...word].map((letter) => {
    const cell = free.indexOf(letter);
    free[cell] = GONE;
    return cell;
  });
}

/** Null unless the cells are distinct and still hold their letters. */
export function wordAt(grid: string, cells: readonly number[]): string | null {
  const word = lettersLeft(cells.map((cell) => grid.charAt(cell)).join(''));
  return word.length === cells.length && new Set(cells).size === cells.length ? word : null;
}

export function withoutCells(grid: string, cells: readonly number[]): string {
  return [...grid].map((letter, cell) => (cells.includes(cell) ? GONE : letter)).join('');
}
