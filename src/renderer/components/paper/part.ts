import { html, nothing, svg, type TemplateResult } from 'lit';
import type { PaperWord } from '../../../core/paper/paper-word';
import { upper } from '../../text/format';

/** Items in one arrangement. A page may end between two of them, and never inside one. */
export interface Run {
  /** Its class in `sheet.css`. */
  look: 'whole' | 'two-columns' | 'word-columns' | 'answer-columns' | 'names';
  items: TemplateResult[];
}

/** What starts on a page of its own: a grid with its clues, a version of an exam, or the answers. */
export interface Part {
  /** «Crucigrama 2 de 3». */
  name: string;
  /** What the pupil is to do. The answers have none, and no lines for a name. */
  task?: string;
  /** For a mark. */
  outOf?: number;
  runs: Run[];
}

/** The pupils' parts, and their answers. */
export interface Drawn {
  parts: Part[];
  answers: Run[];
}

export const whole = (...items: TemplateResult[]): Run => ({ look: 'whole', items });

/** It stays with the item that follows it. */
export const heading = (text: string): TemplateResult => html`<p class="sheet-heading">${text}</p>`;

export const numbered = (number: number | string, content: unknown): TemplateResult =>
  html`<p class="sheet-item"><b>${number}</b> <span>${content}</span></p>`;

export const nameAmong = (name: string, index: number, { length }: readonly unknown[]): string =>
  length > 1 ? `${name} ${index + 1} de ${length}` : name;

/** The clue, and how many letters each word of its answer has: «(5, 2, 5)». */
export function clueWithLengths({ clue, word }: PaperWord): TemplateResult {
  const lengths = word.split(/[ -]/).flatMap(({ length }) => length || []);
  return html`<bdi>${clue}</bdi>&nbsp;<i>(${lengths.join(',\u00a0')})</i>`;
}

/** For a question that has no squares to tell two words with one clue apart. */
export const answerWithOthers = ({ written, others }: PaperWord): TemplateResult =>
  html`<bdi>${written}</bdi
    >${others.length > 0 ? html` <i>(o ${others.join('; ')})</i>` : nothing}`;

/** A square of a grid's drawing is this many units, and the drawing has one more all round for its line. */
export const SQUARE = 20;

/** All of a grid's letters, as one text in which each has its own place: many texts are slow to set. */
export function gridLetters(squares: readonly { row: number; column: number; letter: string }[]) {
  const middles = (axis: 'row' | 'column') =>
    squares.map((square) => (square[axis] + 0.5) * SQUARE).join(' ');
  return svg`<text x=${middles('column')} y=${middles('row')}>${upper(squares.map(({ letter }) => letter).join(''))}</text>`;
}

/** `em` is the side of a square, where the page is wide enough. */
export const gridDrawing = (
  width: number,
  height: number,
  em: number,
  content: unknown,
): TemplateResult =>
  html`<svg
    class="sheet-grid"
    role="img"
    aria-label="Cuadrícula de ${width} por ${height}"
    width="${width * em}em"
    viewBox="-1 -1 ${width * SQUARE + 2} ${height * SQUARE + 2}"
  >
    ${content}
  </svg>`;

/** In em: small enough for three grids' answers to share a page. */
export const solvedSquare = ({ length }: readonly unknown[]): number => (length > 1 ? 1.25 : 1.9);

/** A grid's answers: its drawing, and beside it the words with their tildes. */
export const solvedGrid = (name: string, grid: TemplateResult, words: unknown): TemplateResult =>
  html`<div>
    ${heading(name)}
    <div class="sheet-solved">
      ${grid}
      <div class="sheet-apart">${words}</div>
    </div>
  </div>`;
