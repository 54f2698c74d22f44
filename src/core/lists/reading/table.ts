import Papa from 'papaparse';
import { accept, refuse, type Decision } from '../../values/decision';
import { wordOf } from '../played-form';
import type { ListRefusal } from '../word-list';
import { plainField, readPreamble } from './anki';
import { namesClues, namesWords } from './header';
import { findSeparator, TYPED_SEPARATOR } from './separator';
import { TABLE_LIMITS, type Table } from './table-limits';

const BULLET = /^\s*(?:[•·▪◦●○*–—\uf0b7-]|\d{1,4}(?:\.-|[.)]))\s+(?=\S)/;

/** What an earlier program's wrong encoding leaves: «pi�a», «piÃ±a», and an old Mac's «pi–a». */
const GARBLED = /\ufffd|Ã[\u00a1-\u00bf]|\p{Ll}(?:[‡Ž¤¢]\p{Ll}|(?:–[ao]s?|—n)(?!\p{L}))/u;

const isFilled = (text: string) => text.trim() !== '';

function typedRow(line: string): string[] {
  const masked = line.replace(/\([^()]*\)/g, (aside) => '_'.repeat(aside.length));
  const match = TYPED_SEPARATOR.exec(masked);
  return match ? [line.slice(0, match.index), line.slice(match.index + match[0].length)] : [line];
}

function delimitedRows(lines: string[], delimiter: string): Table {
  const parse = (text: string) => Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const tight = lines.map((line) => line.replaceAll(`${delimiter} "`, `${delimiter}"`));
  const whole = parse(tight.join('\n'));
  if (whole.errors.length === 0) return whole.data;
  // A stray quote would swallow every line after it.
  return tight.map((line) => {
    const { data, errors } = parse(line);
    return errors.length === 0 ? (data[0] ?? []) : line.split(delimiter);
  });
}

/** In a list of two columns, «limón,Amarillo, ácido» has a comma in its clue. */
function withWholeClues(rows: Table, delimiter: string): Table {
  if (delimiter === '\t' || !rows.some(({ length }) => length === 2)) return rows;
  return rows.map(([word = '', ...rest]) =>
    rest[1]?.startsWith(' ') ? [word, rest.join(delimiter)] : [word, ...rest],
  );
}

/** Whether the cells are a run of words, «piña, limón, agua», and not columns. */
function isRunOfWords(rows: Table, isTyped: boolean): boolean {
  const filled = rows.map((row) => row.filter(isFilled)).filter(({ length }) => length > 0);
  const cells = filled.flat().slice(0, TABLE_LIMITS.filledRows);
  if (filled.length > 1) {
    const isWide = filled.filter(({ length }) => length > 2).length * 2 >= filled.length;
    return isTyped && isWide && cells.every((cell) => wordOf(cell)?.includes(' ') === false);
  }
  const [first = '', second = ''] = cells.map((cell) => cell.trim());
  const startsClue = /^\p{Ll}/u.test(first) && /^\p{Lu}.* /u.test(second);
  if (namesWords(first) && namesClues(second)) return false;
  if (cells.length > 3) return true;
  return !startsClue && cells.every(wordOf) && (cells.length === 3 || isTyped);
}

function rowsOf(lines: string[], declared: string | null): Table {
  if (declared) return delimitedRows(lines, declared);
  const plain = lines.map((line) => line.replace(BULLET, ''));
  const separator = findSeparator(plain.filter(isFilled));
  if (separator === 'typed') return plain.map(typedRow);
  // With no separator, a cell may still be in quotes.
  if (separator === null) return delimitedRows(plain, '\t');
  const delimiter = separator.charAt(0);
  const rows = delimitedRows(plain, delimiter);
  if (isRunOfWords(rows, separator === ', ')) {
    return rows
      .flat()
      .filter(isFilled)
      .slice(0, TABLE_LIMITS.lines)
      .map((cell) => [cell]);
  }
  return withWholeClues(rows, delimiter);
}

/** Cuts pasted or saved text into rows and cells. */
export function tableOf(text: string): Decision<Table, ListRefusal> {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|[\n\r\u2028]/, TABLE_LIMITS.lines + 1);
  const isTooLong = (line: string) => line.length > TABLE_LIMITS.lineLength;
  if (lines.length > TABLE_LIMITS.lines || lines.some(isTooLong)) {
    return refuse({ reason: 'too-many-entries' });
  }
  if (GARBLED.test(text)) return refuse({ reason: 'garbled' });
  const { lines: skipped, delimiter, isHtml, skippedColumns } = readPreamble(lines);
  const rows = rowsOf(lines.slice(skipped), delimiter).map((row) =>
    row
      .slice(0, TABLE_LIMITS.columns)
      .filter((_, column) => !skippedColumns.includes(column))
      .map((cell) => (isHtml ? plainField(cell) : cell)),
  );
  // Empty rows stand in for the preamble, so that a row's number is its line's.
  return accept([...Array.from({ length: skipped }, () => []), ...rows]);
}
