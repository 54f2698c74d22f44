import { columnName } from './column-names';
import { isCapitalised, isNumber, SPANISH, type Likeness } from './likeness';
import { filledIn, type Row } from './rows';

/** From this much evidence a row is a header, and from `doubt` the player is asked. */
export const HEADER = { sure: 1, doubt: 0.6 };

const ROWS_ABOVE = 8;
export const ROWS_BELOW = 20;

export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.length === 0 ? 0 : items.filter(test).length / items.length;

export const meanOf = (values: readonly number[]): number =>
  values.length === 0 ? 0 : values.reduce((sum, value) => sum + value, 0) / values.length;

/** «frente» and «español» may as well be the first of the words. */
function evidenceAlone(cell: string, below: readonly Row[]): number {
  const name = columnName(cell);
  if (!name?.isWhole || name.kind === 'other' || below.length === 0) return 0;
  const standsOut = isCapitalised(cell) && shareOf(below, ({ text }) => isCapitalised(text)) < 0.5;
  if (cell === 'palabra' || cell === 'vocabulario') return HEADER.doubt;
  return standsOut || /^(?:palabras?|t[eé]rminos|vocab\w*|words?|terms?|spanish)$/i.test(cell)
    ? 1
    : 0;
}

/** A header names its columns, and is unlike the cells under it: in capitals, language or kind. */
export function headerEvidence(row: Row, below: readonly Row[], likeness: Likeness): number {
  if (row.mark === 'header') return Infinity;
  const filled = filledIn(row);
  const [first = '', second = ''] = filled;
  if (filled.length === 1) {
    return shareOf(below, (other) => filledIn(other).length === 1) > 0.9
      ? evidenceAlone(first, below)
      : 0;
  }
  const columns = row.cells.slice(0, ROWS_BELOW).flatMap((cell, at) => {
    const under = below.flatMap(({ cells }) => (cells[at] ? [cells[at]] : []));
    // «Pista 1» over «Pista 2» names nothing.
    const isLikeOthers = shareOf(under, (other) => columnName(other) !== null) > 0.6;
    return cell ? [{ cell, at, under, name: isLikeOthers ? null : columnName(cell) }] : [];
  });
  const some = (test: (column: (typeof columns)[number]) => boolean) => Number(columns.some(test));
  const names = columns.map(({ name }) => (name ? (name.isWhole ? 0.5 : 0.3) : 0));
  const headsNumbers = some(
    ({ cell, under }) =>
      !isNumber(cell) && under.length > 1 && under.every(isNumber) && !/\d/.test(cell),
  );
  const namesClues = some(
    ({ cell, at, name }) => at > 0 && name?.kind === 'clue' && name.isWhole && isCapitalised(cell),
  );
  const isProper = likeness.lexicon.isProperName(likeness.wordOf(first) ?? '');
  const isLabels = !isProper && filled.every((cell) => cell.split(' ').length <= 4);
  const hasOtherCase =
    isLabels &&
    filled.every(isCapitalised) &&
    columns.some(({ under }) => under.length > 0 && shareOf(under, isCapitalised) < 0.25);
  const hasOtherLanguage =
    isLabels &&
    columns.some(({ cell, under }) => {
      const texts = under.filter((text) => !isNumber(text));
      const [own, theirs] = [likeness.language(cell), meanOf(texts.map(likeness.language))];
      return (
        texts.length > 1 &&
        (own >= SPANISH.form
          ? theirs < SPANISH.unknown
          : own <= SPANISH.unknown && theirs > SPANISH.form)
      );
    });
  const isTranslation =
    first.toLowerCase() === second.toLowerCase() ||
    likeness.translates(first, second) ||
    likeness.translates(second, first);
  // Names that are in the same case as the words under them may be words too: «sustantivo: nombre».
  const signs =
    namesClues +
    Number(hasOtherCase) +
    Number(hasOtherLanguage) +
    some(({ cell }) => /\p{L}_\p{L}/u.test(cell));
  const evidence = names.reduce<number>((sum, each) => sum + each, 0) + headsNumbers + signs / 2;
  return isTranslation && filled.length === 2
    ? evidence - (hasOtherCase && !names.includes(0) ? 0.3 : 0.7)
    : evidence;
}

export interface FoundHeader {
  /** That of the header or, with too little evidence, of the row that would be it. */
  index: number;
  evidence: number;
}

/** It may have titles above it, which are narrower than it or stand apart. */
export function findHeader(rows: readonly Row[], likeness: Likeness): FoundHeader {
  const tried = rows.slice(0, ROWS_ABOVE).flatMap((row, index) => {
    const above = rows.slice(0, index);
    const width = filledIn(row).length;
    const isUnderTitles = above.every(
      (title) => title.mark === 'title' || filledIn(title).length < width,
    );
    if (row.mark === 'title' || row.isCloze || !(isUnderTitles || (row.isAfterGap && index < 4)))
      return [];
    const evidence = headerEvidence(row, rows.slice(index + 1, index + 1 + ROWS_BELOW), likeness);
    return isUnderTitles || evidence >= HEADER.sure ? [{ index, evidence, width }] : [];
  });
  const sure = tried.filter(({ evidence }) => evidence >= HEADER.sure);
  const [widest] = (sure.length > 0 ? sure : tried).sort((one, other) => other.width - one.width);
  return widest ?? { index: 0, evidence: 0 };
}
