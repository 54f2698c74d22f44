import { html, svg, type TemplateResult } from 'lit';
import { SHEET_NAMES } from '../../../core/paper/options';
import type { Exercises } from '../../../core/paper/exercises';
import type { HiddenWord, WordSearch } from '../../../core/paper/word-search';
import {
  clueWithLengths,
  gridDrawing,
  gridLetters,
  nameAmong,
  numbered,
  solvedGrid,
  solvedSquare,
  SQUARE,
  whole,
  type Drawn,
  type Run,
} from './part';

type WordSearches = Extract<Exercises, { kind: 'word-search' }>;

const RING = SQUARE * 0.4;
const middleOf = (square: number) => (square + 0.5) * SQUARE;

function taskOf({ isHard, isByClues }: WordSearches): string {
  const what = isByClues
    ? 'Adivina la palabra de cada pista, búscala y rodéala.'
    : 'Busca y rodea estas palabras.';
  const where = isHard
    ? 'en horizontal, vertical o diagonal, y también al revés'
    : 'de izquierda a derecha o de arriba abajo';
  return `${what} Van ${where}, sin tildes ni espacios.`;
}

/** A line round the word: a shade would not survive a photocopier. */
function ring({ row, column, down, right, letters }: HiddenWord) {
  const length = Math.hypot(down, right) * (letters.length - 1) * SQUARE;
  const place = `translate(${middleOf(column)} ${middleOf(row)}) rotate(${(Math.atan2(down, right) * 180) / Math.PI})`;
  return svg`<rect transform=${place} x=${-RING} y=${-RING} width=${length + 2 * RING} height=${2 * RING} rx=${RING} />`;
}

function drawing({ rows, words }: WordSearch, em: number, isSolved = false): TemplateResult {
  const side = rows.length;
  const letters = gridLetters(
    rows.flatMap((text, row) => [...text].map((letter, column) => ({ row, column, letter }))),
  );
  const frame = svg`<rect class="sheet-frame" width=${side * SQUARE} height=${side * SQUARE} rx="6" />`;
  return gridDrawing(side, side, em, [frame, letters, isSolved ? words.map(ring) : []]);
}

function sought({ words }: WordSearch, isByClues: boolean): Run {
  if (isByClues) {
    const items = words.map((word, at) => numbered(at + 1, clueWithLengths(word)));
    return { look: 'two-columns', items };
  }
  const items = alphabetical(words).map(({ word }) => html`<p class="sheet-sought">${word}</p>`);
  return { look: 'word-columns', items };
}

const alphabetical = (words: readonly HiddenWord[]) =>
  [...words].sort((one, other) => one.word.localeCompare(other.word, 'es'));

export function wordSearchParts(exercises: WordSearches): Drawn {
  const { grids, isByClues } = exercises;
  const nameOf = (index: number) => nameAmong(SHEET_NAMES['word-search'], index, grids);
  const answersOf = ({ words }: WordSearch) =>
    (isByClues ? words : alphabetical(words)).map(({ written }, at) =>
      numbered(isByClues ? at + 1 : '·', html`<bdi>${written}</bdi>`),
    );
  return {
    parts: grids.map((grid, index) => ({
      name: nameOf(index),
      task: taskOf(exercises),
      runs: [whole(drawing(grid, isByClues ? 2 : 2.3)), sought(grid, isByClues)],
    })),
    answers: grids.map((grid, index) =>
      whole(solvedGrid(nameOf(index), drawing(grid, solvedSquare(grids), true), answersOf(grid))),
    ),
  };
}
