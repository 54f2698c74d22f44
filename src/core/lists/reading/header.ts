import { fold, normalize } from '../../words/letters';

export interface Row {
  /** From 1, as a spreadsheet counts. */
  number: number;
  cells: string[];
}

const SPANISH =
  /^(?:palabras?|terminos?|vocabulario|vocablo|espanol|español|castellano|spanish|es|espagnol|spanisch|respuesta|solucion)$/;
const EITHER =
  /^(?:words?|terms?|vocab(?:ulary)?|front|anverso|frente|concepto|expresion|verbo|infinitivo)$/;
const CLUE =
  /^(?:pistas?|definicion(?:es)?|significados?|descripcion|traduccion|pregunta|clues?|hints?|definitions?|meaning|translation|back|reverso|dorso|ingles|english|en|frances|français|french|aleman|deutsch|german|italiano|portugues)$/;
const TITLE =
  /^(?:#|(?:vocabulario|vocabulary|lista|list|palabras|unidad|unit|tema|leccion|semana)(?::| ?\d| del? | para ))/;
const ROWS_ABOVE = 8;

const plain = (cell: string) => fold(normalize(cell));
const nameOf = (cell: string) =>
  plain(cell)
    .replace(/ ?\(.*|[:*]$/, '')
    .replace(/^(?:palabra|traduccion|significado) (?:en|al) /, '');

export const namesWords = (cell: string): boolean => SPANISH.test(nameOf(cell));
export const namesClues = (cell: string): boolean => CLUE.test(nameOf(cell));
const isName = (cell: string) => namesWords(cell) || namesClues(cell) || EITHER.test(nameOf(cell));

export const isNumber = (cell: string): boolean => /^[\d .,:/%-]+$/.test(cell);
const filled = ({ cells }: Row) => cells.filter(Boolean);

/** One name is not enough: «pista;track» is an entry. */
function isHeader(row: Row, below: readonly Row[]): boolean {
  const names = filled(row).filter(isName);
  const isAlone = filled(row).length === 1 && below.every((other) => filled(other).length === 1);
  if (isAlone) return names.some((name) => !namesClues(name));
  const headsNumbers = (cell: string, column: number) =>
    /\p{L}|#/u.test(cell) &&
    below.length > 1 &&
    below.every(({ cells }) => isNumber(cells[column] ?? ''));
  const headsClues = (cell: string, column: number) =>
    column > 0 && /^(?:pista|definicion|significado)/.test(nameOf(cell)) && namesClues(cell);
  return (
    names.length > 1 ||
    (filled(row).length > 1 &&
      row.cells.some((cell, column) => headsNumbers(cell, column) || headsClues(cell, column)))
  );
}

/** A line that says it is one, or a few words set apart from rows that are not set apart. */
function isTitle(row: Row, [next, after]: readonly Row[]): boolean {
  const [text = '', ...more] = filled(row);
  if (more.length > 0 || !next) return false;
  const isApart = next.number > row.number + 1 && after?.number === next.number + 1;
  return TITLE.test(plain(text)) || (isApart && /^\p{Lu}.* /u.test(text));
}

/** A spreadsheet's last row of sums. */
const isTotal = (row: Row) =>
  filled(row).length > 1 &&
  /^total(?:es)?:?$/.test(
    plain(
      filled(row)
        .filter((cell) => !isNumber(cell))
        .join(),
    ),
  );

export interface Parts {
  titles: Row[];
  header: Row | null;
  body: Row[];
  total: Row | null;
}

/** `hasHeader` overrides the guess. */
export function partsOf(rows: readonly Row[], hasHeader?: boolean): Parts {
  const below = (index: number) => rows.slice(index + 1, index + 50);
  const found = rows.slice(0, ROWS_ABOVE).findIndex((row, index) => {
    const isSetApart = row.number > (rows[index - 1]?.number ?? 0) + 1;
    const isNarrower = (above: Row) => filled(above).length < filled(row).length;
    return (isSetApart || rows.slice(0, index).every(isNarrower)) && isHeader(row, below(index));
  });
  const start =
    found >= 0
      ? found
      : Math.max(
          0,
          rows.findIndex((row, index) => !isTitle(row, below(index))),
        );
  const first = rows[start];
  const header =
    first && (hasHeader ?? (found >= 0 || isHeader(first, below(start)))) ? first : null;
  const repeatsHeader = ({ cells }: Row) =>
    cells.length > 1 && cells.join() === header?.cells.join();
  const last = rows.at(-1);
  const total = last && isTotal(last) ? last : null;
  return {
    total,
    titles: rows.slice(0, start),
    header,
    body: rows
      .slice(start + (header ? 1 : 0))
      .filter((row) => row !== total && !repeatsHeader(row)),
  };
}
