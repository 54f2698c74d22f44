import { wordsIn } from '../../asking/text';
import { columnName, type ColumnKind } from './column-names';
import { meanOf, shareOf } from './header';
import { isCapitalised, isNumber, SPANISH, type Likeness } from './likeness';
import { READING_LIMITS, SAMPLE } from './limits';
import { filledIn, type Row } from './rows';

export interface Column {
  /** From 0. */
  index: number;
  name: string;
  kind: ColumnKind | null;
  /** The first rows in which it is filled, and its cells in them. */
  rows: Row[];
  cells: string[];
  /** How many of the rows fill it, from 0 to 1. */
  fill: number;
}

export const ARTICLE_CELL = /^(?:el|la|los|las|el ?\/ ?la)$/i;
const GRAMMAR =
  /^(?:[a-z]|n?[mf]{1,2}|v[ti]|sing|pl|el|la|as|zc|[iu]e|adj|adv|prep|conj|pron|sust|masc|fem|irreg|reg|inf|los|las|ras?|noun|verb|adjective|adverb|sustantivo|nombre|verbo|adjetivo|adverbio|masculino|femenino|irregular|true|false|verdadero|falso)$/;
const ADDRESS = /^(?:https?:|www\.)|^\S+\.\w{3,4}$/;
/** «A01», «Tema 3»: a clue only after the words, and for want of another. */
const CODE = /^[\p{L}_-]{0,8} ?\d[\w.-]*$/u;

/** A number, an address or a mark of grammar. */
const isData = (cell: string) =>
  isNumber(cell) ||
  ADDRESS.test(cell) ||
  (/\p{L}/u.test(cell) && wordsIn(cell).every((word) => GRAMMAR.test(word)));

export function columnsOf(body: readonly Row[], header: Row | null): Column[] {
  const table = body.filter(({ isCloze, mark }) => !isCloze && !mark);
  const width = table.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: Math.min(width, READING_LIMITS.columns) }, (_, index) => {
    const filled = table.filter(({ cells }) => cells[index]);
    // A lone cell may be a title, and says little of its column.
    const beside = filled.filter((row) => filledIn(row).length > 1);
    const rows = (beside.length * 2 > filled.length ? beside : filled).slice(0, SAMPLE.rows);
    const name = header?.cells[index] ?? '';
    const cells = rows.map((row) => row.cells[index] ?? '');
    return {
      index,
      name,
      kind: columnName(name)?.kind ?? null,
      rows,
      cells,
      fill: filled.length / table.length,
    };
  }).filter(({ cells }) => cells.length > 0);
}

export const varietyOf = ({ cells }: Column): number => new Set(cells).size / cells.length;

const WORDS_BY_NAME = { spanish: 1.4, words: 1.3, clue: 0.6, language: 0.6, other: 0.6 };
/** A clue of one word is as Spanish as the word, and usually comes after it. */
const LATER = 0.8;

const hasArticles = ({ cells }: Column) =>
  shareOf(cells, (cell) => /^(?:el|la|l[ao]s) \S+$/.test(cell)) > 0.5;

const worthAsWords = (column: Column, likeness: Likeness) =>
  meanOf(column.cells.map((cell) => likeness.entry(cell) / (isData(cell) ? 2 : 1))) *
  Math.sqrt(column.fill) *
  (0.3 + 0.7 * varietyOf(column));

/** By this much, one column is more like words to learn than another. */
const CLEARLY = 0.1;

/**
 * A header is believed unless its cells say otherwise. Where the column that is named for the clues is
 * more like words, and the other is foreign or as long as definitions are, the names change places.
 * With a `doubt`, the player is asked whether the words are in the column `taken` or in the `other`.
 */
export function checkedNames(
  columns: Column[],
  likeness: Likeness,
): { columns: Column[]; doubt?: { taken: number; other: number } } {
  const best = (kinds: readonly (ColumnKind | null)[]) =>
    columns
      .filter(({ kind }) => kinds.includes(kind))
      .map((column) => ({ column, worth: worthAsWords(column, likeness) }))
      .sort((one, other) => other.worth - one.worth)[0];
  const [words, clues] = [best(['spanish', 'words']), best(['clue', 'language'])];
  if (!words || !clues) return { columns };
  if (clues.worth < words.worth + CLEARLY) return { columns };
  const { rows, index } = words.column;
  const isForeign =
    meanOf(words.column.cells.map(likeness.language)) < SPANISH.unknown ||
    shareOf(rows, ({ cells }) =>
      likeness.translates(cells[clues.column.index] ?? '', cells[index] ?? ''),
    ) > 0.5;
  const lengthOf = ({ cells }: Column) =>
    meanOf(cells.map((cell) => wordsIn(likeness.wordOf(cell) ?? cell).length));
  const isSetPhrase = (cell: string) =>
    /^[¿¡]|^\S+[aei]r(?:se)? /.test(cell) || likeness.entry(cell) > SPANISH.form;
  // A word that is rarer than its clue is the usual thing.
  if (!isForeign && lengthOf(words.column) <= lengthOf(clues.column)) return { columns };
  if (!isForeign && shareOf(words.column.cells, isSetPhrase) > 0.5)
    return { columns, doubt: { taken: index, other: clues.column.index } };
  const swapped = new Map([
    [words.column, clues.column.kind],
    [clues.column, words.column.kind],
  ]);
  return {
    columns: columns.map((column) => ({ ...column, kind: swapped.get(column) ?? column.kind })),
    ...(!isForeign && { doubt: { taken: clues.column.index, other: index } }),
  };
}

/** The two likeliest, each with what its name and its place say for it. */
export function wordColumnsOf(columns: readonly Column[], likeness: Likeness) {
  const worthOf = (column: Column) => worthAsWords(column, likeness);
  const plausible = columns.filter((column) => worthOf(column) > 0.35 && varietyOf(column) > 0.5);

  function weightOf(column: Column): number {
    const { index, kind, cells } = column;
    const earlier = plausible.filter((other) => other.index < index && other.kind !== 'other');
    // «Back» or «Traducción» may head the only Spanish column.
    const isAlone = plausible.length === 1 && plausible[0] === column;
    const byName = kind ? Math.max(WORDS_BY_NAME[kind], Number(isAlone)) : 1;
    const looksLikeClues = earlier.some(
      (other) =>
        (hasArticles(other) && !hasArticles(column)) ||
        (!kind && cells.every(isCapitalised) && !other.cells.some(isCapitalised)),
    );
    return byName * LATER ** (earlier.length + Number(looksLikeClues));
  }

  return columns
    .map((column) => ({ index: column.index, weight: weightOf(column), worth: worthOf(column) }))
    .sort((one, other) => other.worth * other.weight - one.worth * one.weight)
    .slice(0, 2);
}

const CLUES_BY_NAME = { clue: 0.9, language: 0.6, words: 0.2, spanish: 0, other: -0.5 };

/** The fullest column of varied text that is not the word again, in an example or in another form. */
export function clueColumnOf(
  columns: readonly Column[],
  words: number,
  likeness: Likeness,
): number | null {
  const scored = columns.flatMap((column) => {
    const { index, kind, rows, cells, fill } = column;
    if (index === words) return [];
    const pairs = rows
      .slice(0, 40)
      .map((row) => [row.cells[words] ?? '', row.cells[index] ?? ''] as const);
    const translated = shareOf(pairs, ([word, cell]) => likeness.translates(word, cell));
    const holdsWord = shareOf(
      pairs,
      ([word, cell]) => cell.includes(' ') && wordsIn(cell).includes(likeness.wordOf(word) ?? ''),
    );
    const isNumerals =
      shareOf(
        pairs,
        ([word]) => likeness.lexicon.entry(likeness.wordOf(word) ?? '')?.partOfSpeech === 'numeral',
      ) > 0.5;
    const coded = shareOf(cells, (cell) => CODE.test(cell));
    const isText =
      (coded < 0.7 || index > words) &&
      (isNumerals || shareOf(cells, isData) < 0.7) &&
      shareOf(pairs, (pair) => likeness.inflects(...pair)) < 0.6;
    const isVaried = varietyOf(column) > 0.5 || (columns.length === 2 && index > words);
    if (kind !== 'clue' && translated < 0.5 && !(isText && isVaried)) return [];
    const asClue = meanOf(pairs.map((pair) => likeness.clue(...pair)));
    const score =
      fill * varietyOf(column) +
      (kind ? CLUES_BY_NAME[kind] : 0) +
      0.4 * translated +
      0.3 * asClue -
      0.6 * holdsWord -
      coded -
      0.06 * Math.abs(index - words - 0.25);
    return [{ index, score }];
  });
  return scored.sort((one, other) => other.score - one.score)[0]?.index ?? null;
}
