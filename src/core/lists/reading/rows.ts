import { shortened } from '../entries';
import { withoutBullet } from './bullets';
import { columnName } from './column-names';
import { DELIMITERS } from './cuts';
import { splitAtBracket, splitAtLanguage, splitDelimited, splitOnce } from './fields';
import { isCapitalised, isNumber, SPANISH, type Likeness } from './likeness';
import { READING_LIMITS } from './limits';
import { clozesIn, plainField } from './markup';
import type { Cut } from './preview';
import type { Line } from './line';
import type { Source } from './source';

/** One card of a cut, with the line on which it starts. */
export interface Row extends Line {
  cells: string[];
  /** A cloze note, whose cells are its word and its sentence whatever the columns. */
  isCloze?: boolean;
}

export const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean);

/** «Palabra: volcán», over «Pista: …», and «Q:» over «A:». */
const withoutLabel = (text: string) =>
  text.replace(/^(\p{L}{1,12}): +(?=\S)/u, (whole, label: string) =>
    label.length === 1 || columnName(label) ? '' : whole,
  );

function cellsOf(lines: readonly Line[], fields: Cut['fields'], likeness: Likeness): Row[] {
  if (DELIMITERS.includes(fields)) {
    const texts = lines.map(({ text }) => (fields === '=|' ? text.replace(/^\|/, '') : text));
    return splitDelimited(texts, fields.slice(1)).map(({ line, cells }) => ({
      ...(lines[line] as Line),
      cells,
    }));
  }
  const isSpanish = (word: string) => likeness.language(word) > SPANISH.rare;
  const split = (text: string): string[] => {
    if (fields === 'none') return [withoutLabel(text).replace(/:\s*$/, '')];
    if (text.includes('{{c')) return text.split('\t');
    if (fields === 'typed') return splitOnce(text);
    if (fields === 'spaces') return text.trim().split(/\s{2,}/);
    if (fields === 'brackets') return splitAtBracket(text);
    return fields === 'language' ? splitAtLanguage(text, isSpanish) : text.split(fields.slice(1));
  };
  return lines.map((line) => ({ ...line, cells: split(line.text) }));
}

function paragraphsOf(rows: readonly Row[]): Row[][] {
  const paragraphs: Row[][] = [];
  rows.forEach((row, index) => {
    const isApart = row.isAfterGap || row.mark !== null || rows[index - 1]?.mark !== null;
    if (isApart) paragraphs.push([row]);
    else paragraphs.at(-1)?.push(row);
  });
  return paragraphs;
}

const asOne = (rows: readonly Row[]): Row[] =>
  rows[0] ? [{ ...rows[0], cells: rows.flatMap(filledIn) }] : [];

const inTwos = <Item>(items: readonly Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / 2) }, (_, pair) =>
    items.slice(pair * 2, pair * 2 + 2),
  );

/** Lines that take turns. The odd one of a paragraph is its title. */
function pairsOfLines(rows: readonly Row[]): Row[] {
  const paragraphs = paragraphsOf(rows);
  const isDoubleSpaced = paragraphs.length === rows.length;
  return (isDoubleSpaced ? [rows] : paragraphs).flatMap((lines) => {
    const hasTitle = lines.length % 2 === 1;
    return [
      ...lines.slice(0, Number(hasTitle)),
      ...inTwos(lines.slice(Number(hasTitle))).flatMap(asOne),
    ];
  });
}

/** Tables that stand side by side, perhaps with a column between them that is empty or numbers the rows. */
function pairsOfCells(rows: readonly Row[]): Row[] {
  const isNumbered = rows.some(({ cells: [first = ''] }) => isNumber(first));
  const isUsed = (cell: string) => cell !== '' && !(isNumbered && isNumber(cell));
  const used = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (isUsed(cell) ? [at] : []))),
  );
  return rows.flatMap((row) =>
    inTwos(row.cells.filter((_, at) => used.has(at))).map((cells, pair) => ({
      ...row,
      cells,
      isAfterGap: row.isAfterGap && pair === 0,
    })),
  );
}

/** «Frutas: piña, limón y agua.» */
function runOfWords(row: Row): Row[] {
  const cells = filledIn(row);
  if (cells.length < 2) return [row];
  const [label = '', first] = splitOnce(cells[0] ?? '', /:/);
  const last = (cells.at(-1) ?? '').replace(/\.$/, '').split(/(?<=^\S+) [ye] (?=\S+$)/);
  const words = [first ?? label, ...cells.slice(1, -1), ...last];
  return [
    ...(first === undefined ? [] : [{ ...row, cells: [label], mark: 'title' as const }]),
    ...words.map((word) => ({ ...row, cells: [word.trim()], isAfterGap: false })),
  ];
}

/** Over columns of words, a row of capitals names them: «Agudas», «Llanas», «Esdrújulas». */
function withColumnTitles(rows: readonly Row[], likeness: Likeness): Row[] {
  return rows.map((row, at) => {
    const [cells, below] = [filledIn(row), rows[at + 1]];
    const isTitles =
      row.isAfterGap &&
      cells.length > 1 &&
      !row.text.includes(', ') &&
      cells.every((cell) => isCapitalised(cell) && !cell.includes(':')) &&
      below?.isAfterGap === false &&
      !below.cells.some(isCapitalised) &&
      !cells.every((cell) => likeness.lexicon.isProperName(likeness.wordOf(cell) ?? ''));
    return isTitles ? { ...row, mark: 'title' } : row;
  });
}

function transposed(rows: readonly Row[]): Row[] {
  const [first] = rows;
  const read = rows.slice(0, READING_LIMITS.columns + 1);
  const width = Math.max(0, ...read.map(({ cells }) => cells.length));
  if (!first) return [];
  return Array.from({ length: width }, (_, at) => ({
    ...first,
    isAfterGap: at === 0,
    cells: read.map(({ cells }) => cells[at] ?? ''),
  }));
}

function grouped(rows: Row[], { cards, fields }: Cut, likeness: Likeness): Row[] {
  if (cards === 'paragraph') return paragraphsOf(rows).flatMap(asOne);
  if (cards === 'pairs') return fields === 'none' ? pairsOfLines(rows) : pairsOfCells(rows);
  if (cards === 'cells') return withColumnTitles(rows, likeness).flatMap(runOfWords);
  return cards === 'columns' ? transposed(rows) : rows;
}

/**
 * In «limón,Amarillo, ácido» the second comma is text. Programs put no space after a separator, so
 * such a cell goes back to the one before it, in the rows that are wider than the rest.
 */
function withWholeCells(rows: Row[], sign: string): Row[] {
  const split = rows.filter(({ cells }) => cells.length > 1);
  const tightIn = ({ cells }: Row) =>
    cells.filter((cell, at) => at === 0 || !cell.startsWith(' ')).length;
  const widths = split.map(tightIn).sort((one, other) => one - other);
  const width = widths[Math.floor(widths.length / 2)] ?? 1;
  if (width < 2) return rows;
  return rows.map((row) => {
    let spare = row.cells.length - width;
    const cells: string[] = [];
    for (const cell of row.cells) {
      const isText = cells.length > 0 && cell.startsWith(' ') && spare-- > 0;
      cells.push(isText ? `${cells.pop() ?? ''}${sign}${cell}` : cell);
    }
    return { ...row, cells };
  });
}

/** A blank to fill in says nothing. */
const tidyCell = (cell: string) =>
  /[\p{L}\p{N}\p{Extended_Pictographic}#]/u.test(cell)
    ? shortened(cell.trim().replace(/^['“«]([^'”»]+)['”»]$/, '$1'), READING_LIMITS.cell)
    : '';

/** Null when the cut gives more cards than any list has. */
export function rowsOf(source: Source, cut: Cut, likeness: Likeness): Row[] | null {
  const { cards, fields } = cut;
  const isOneCard = cards === 'line' || cards === 'paragraph';
  const ends = [cards, isOneCard ? '' : fields].filter((end) => end.startsWith('='));
  const piecesAt = (end: string) =>
    source.lines.reduce(
      (sum, { text }) => sum + text.split(end.slice(1)).filter(Boolean).length,
      0,
    );
  if (ends.some((end) => piecesAt(end) > READING_LIMITS.filledLines)) return null;
  const lines = cards.startsWith('=')
    ? source.lines.flatMap((line) =>
        line.text
          .split(cards.slice(1))
          .map((text) => ({ ...line, text: withoutBullet(text.trim()), isAfterGap: false })),
      )
    : source.lines.map((line) =>
        isOneCard && line.text.length > READING_LIMITS.line
          ? { ...line, text: line.text.slice(0, READING_LIMITS.line) }
          : line,
      );
  const split = cellsOf(lines, fields, likeness);
  const isTable = cards === 'line' && (fields === '=,' || fields === '=;');
  const rows = (isTable ? withWholeCells(split, fields.slice(1)) : split).map((row) => {
    // What was typed stays as it is.
    const isExported =
      source.settings.length > 0 || (DELIMITERS.includes(fields) && row.cells.length > 1);
    const isHtml = source.isHtml === true && isExported;
    const cells = row.cells.map((cell, at) =>
      source.skippedColumns.has(at) ? '' : tidyCell(isHtml ? plainField(cell) : cell),
    );
    // Each card of a long line would otherwise look through all of it again.
    return { ...row, cells, text: row.text.slice(0, READING_LIMITS.cell) };
  });
  return grouped(rows, cut, likeness)
    .filter(({ cells }) => cells.some(Boolean))
    .flatMap((row) => {
      const clozes = row.cells.slice(0, READING_LIMITS.columns).flatMap(clozesIn);
      return clozes.length > 0 ? clozes.map((cells) => ({ ...row, cells, isCloze: true })) : [row];
    });
}
