import type { Vocabulary } from '../entries';
import { wordOf } from '../played-form';
import { isNumber, namesClues, namesWords, type Parts } from './header';

const SAMPLE_ROWS = 150;
const NAMED_BONUS = 0.3;
/** A clue of one word is as Spanish as the word, and usually comes after it. */
const LATER_PENALTY = 0.12;

export interface Column {
  /** From 0. */
  index: number;
  name: string;
  /** Its first filled cells. */
  cells: string[];
}

export function columnsOf({ header, body }: Parts): Column[] {
  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => ({
    index,
    name: header?.cells[index] ?? '',
    cells: body.flatMap(({ cells }) => (cells[index] ? [cells[index]] : [])).slice(0, SAMPLE_ROWS),
  })).filter(({ cells }) => cells.length > 0);
}

/** How much a cell looks like something to learn. A Spanish phrase is more often a clue. */
function likenessOf(cell: string, vocabulary: Vocabulary): number {
  const words = wordOf(cell)?.split(/[ -]/);
  if (!words) return 0;
  const isSpanish = words.every((word) => vocabulary.isWord(word));
  if (words.length > 1) return isSpanish ? (/^\p{Lu}/u.test(cell) ? 0.4 : 0.55) : 0.05;
  if (isSpanish) return cell.includes(',') ? 0.7 : 1;
  return /[áéíóúñ]/i.test(cell) ? 0.6 : 0.3;
}

/** Each value counts once, so a column of topics or parts of speech scores little. */
export function findWordColumn(columns: readonly Column[], vocabulary: Vocabulary): number {
  const height = Math.max(...columns.map(({ cells }) => cells.length));
  let best = { index: 0, score: -Infinity };
  for (const { index, name, cells } of columns) {
    const total = [...new Set(cells)].reduce((sum, cell) => sum + likenessOf(cell, vocabulary), 0);
    const score = total / height + (total > 0 && namesWords(name) ? NAMED_BONUS : 0);
    if (score > best.score + LATER_PENALTY || best.score === 0) best = { index, score };
  }
  return best.index;
}

/** The one so named, or else the nearest that holds varied text. */
export function findClueColumn(columns: readonly Column[], words: number): number | null {
  const others = columns.filter(({ index }) => index !== words);
  const isVariedText = ({ cells }: Column) =>
    new Set(cells.filter((cell) => !isNumber(cell))).size * 2 > cells.length;
  const distance = ({ index }: Column) => Math.abs(index - words - 0.25);
  const [nearest] = others
    .filter(isVariedText)
    .sort((one, other) => distance(one) - distance(other));
  return (others.find(({ name }) => namesClues(name)) ?? nearest)?.index ?? null;
}
