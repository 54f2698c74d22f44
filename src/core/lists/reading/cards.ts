import { tidyText } from '../entries';
import { playedForm, type WordProblem } from '../played-form';
import type { ListEntry } from '../word-list';
import { withoutBullet } from './bullets';
import { columnName } from './column-names';
import { ARTICLE_CELL, type Column } from './columns';
import { splitOnce } from './fields';
import { HEADER, headerEvidence, ROWS_BELOW, shareOf } from './header';
import { isNumber, SPANISH, type Likeness } from './likeness';
import { READING_LIMITS } from './limits';
import { continuesClue, habitsOf, isTitle, isTitleWithText, type Place } from './lone-rows';
import type { Cut, RowRole } from './preview';
import { filledIn, type Row } from './rows';

/** What one row turns out to be. */
export interface Card {
  row: Row;
  entry: ListEntry;
  /** Null for an entry of the list. */
  why: WordProblem | { reason: RowRole } | null;
  /** It had none of the cut's separators, and was parted at another. */
  isRecut?: boolean;
}

/** A cut's rows, and what its columns were taken for. */
export interface Table {
  cut: Cut;
  header: Row | null;
  body: Row[];
  columns: Column[];
  words: number;
  clues: number | null;
  joinsLines: boolean;
}

/** Where the clue runs on past its cell, as in «llevar,to carry,to wear»: what joins its pieces. */
export function overflowJoint({ cut, header, body, words, clues }: Table): string | null {
  if (cut.cards === 'paragraph') return clues === 1 ? ' ' : null;
  if (clues === null || clues < words || !/^=[^\t|]/.test(cut.fields)) return null;
  const split = body.filter(({ cells }) => cells.length > 1).slice(0, 200);
  // Programs write every row as wide as the others, and with no space after a separator.
  const widths = new Set(split.slice(1).map(({ cells }) => cells.length));
  const isRagged =
    split.some(({ cells }) => cells.length === clues + 1) &&
    (split.length < 5 || widths.size > 1 || widths.has(clues + 1));
  const isNarrow = header ? header.cells.length === clues + 1 : isRagged;
  const isProse =
    !header &&
    cut.fields === '=,' &&
    shareOf(split, ({ text, cells }) => !/,\S/.test(text) && !cells.some(isNumber)) > 0.8;
  const sign = cut.fields.slice(1);
  return isNarrow || isProse ? (/^[,;]$/.test(sign) ? `${sign} ` : sign) : null;
}

export const articleColumnOf = ({ columns, words }: Table): number | undefined =>
  columns.find(
    ({ index, cells }) => index === words - 1 && cells.every((cell) => ARTICLE_CELL.test(cell)),
  )?.index;

/** A spreadsheet's last row of sums. */
function isTotal(row: Row): boolean {
  const texts = filledIn(row).filter((cell) => !isNumber(cell));
  return filledIn(row).length > texts.length && /^(?:total(?:es)?|suma):?$/i.test(texts.join());
}

/** A line typed under pasted cells, or pasted under typed lines, has a separator of its own. */
function recut(text: string, isTable: boolean): string[] {
  const typed = splitOnce(text);
  return typed.length > 1 ? typed : splitOnce(text, isTable ? /;|,(?=\S)/ : /;(?=\S)/);
}

function joined(row: Row, text: string, above: Card): Card {
  if (above.entry.clue.length < READING_LIMITS.cell) above.entry.clue += ` ${text}`;
  return { row, entry: { written: text, clue: '' }, why: { reason: 'joined' } };
}

export function cardsOf(table: Table, likeness: Likeness): Card[] {
  const { cut, header, body, words, clues, joinsLines } = table;
  const habits = habitsOf(body, words);
  const [joint, articles] = [overflowJoint(table), articleColumnOf(table)];
  const isRagged = body.some(({ cells }) => cells.length === 2);
  const isLines = cut.cards === 'line';

  /** Lists that were put together may have the Spanish on either side. */
  function facing(written: string, clue: string): ListEntry {
    const isTurned =
      clue !== '' && likeness.entry(written) <= SPANISH.rare && likeness.translates(clue, written);
    return isTurned ? { written: clue, clue: written } : { written, clue };
  }

  /** «to carry,to wear,llevar»: a clue that comes first has pushed its word to the end. */
  function isPushed(cells: readonly string[]): boolean {
    if (cut.fields !== '=,' || words !== 1 || clues !== 0 || cells.length < 3) return false;
    return isRagged && likeness.entry(cells.at(-1) ?? '') > likeness.entry(cells[1] ?? '');
  }

  function entryIn({ cells, isCloze }: Row): ListEntry {
    if (isPushed(cells))
      return { written: cells.at(-1) ?? '', clue: cells.slice(0, -1).join(', ') };
    if (isCloze) return { written: cells[0] ?? '', clue: cells[1] ?? '' };
    const word = withoutBullet(cells[words] ?? '');
    const pieces = clues === null ? [] : cells.slice(clues, joint === null ? clues + 1 : undefined);
    const article = cells[articles ?? -1];
    return facing(
      article && word ? `${article} ${word}` : word,
      pieces.filter(Boolean).join(joint ?? ''),
    );
  }

  function isHeaderAgain({ row, above }: Place, index: number): boolean {
    if (filledIn(row).length < 2) return false;
    if (row.cells.join() === header?.cells.join()) return true;
    const startsTable = index > 0 && (row.isAfterGap || (above && filledIn(above).length === 1));
    if (!startsTable || !row.cells.slice(0, ROWS_BELOW).every((cell) => !cell || columnName(cell)))
      return false;
    return (
      headerEvidence(row, body.slice(index + 1, index + 1 + ROWS_BELOW), likeness) >= HEADER.sure
    );
  }

  function loneCard(place: Place, last: Card | undefined): Card {
    const { row } = place;
    const [text = ''] = filledIn(row);
    const isUncut = row.cells.length === 1 || (row.cells.length === 2 && row.isIndented);
    const [head = '', tail = ''] =
      cut.fields === 'none' || row.cells[0] !== text
        ? [text]
        : recut(text, habits.clued > 0.5 || row.cells.length > 1).map((part) => part.trim());
    const mayContinue =
      joinsLines && isLines && isUncut && last && !(tail && likeness.entry(head) > SPANISH.rare);
    if (mayContinue && continuesClue(text, last.entry, place, likeness)) {
      return joined(row, text, last);
    }
    if (tail && !isTitleWithText({ ...place, row: { ...row, cells: [head, tail] } })) {
      return { row, entry: facing(head, tail), why: null, isRecut: true };
    }
    const entry =
      row.cells.length === 1 || row.cells[words]
        ? { written: withoutBullet(head), clue: '' }
        : entryIn(row);
    const isHeading =
      tail !== '' ||
      ((cut.cards !== 'cells' || row.text.trim() === text || likeness.wordOf(text) === null) &&
        isTitle(head, place, likeness));
    return { row, entry, why: isHeading ? { reason: 'title' } : null };
  }

  /** The rest of a clue may have a colon of its own, with prose before it. */
  function isWrappedProse(place: Place, above: Card): boolean {
    const { text, cells } = place.row;
    const [head = ''] = cells;
    const isProse =
      /^\p{Ll}\S*(?<![aei]r|rse)(?: \S+){2}/u.test(head) && likeness.entry(head) < SPANISH.rare;
    const mayWrap =
      joinsLines && isLines && cut.fields === 'typed' && words === 0 && habits.phrases < 0.4;
    return (
      mayWrap &&
      isProse &&
      likeness.language(text) > SPANISH.name &&
      continuesClue(text, above.entry, place, likeness)
    );
  }

  let last: Card | undefined;
  return body.map((row, index) => {
    const place = { row, above: body[index - 1], below: body[index + 1], habits };
    const as = (reason: RowRole | null): Card => ({
      row,
      entry: entryIn(row),
      why: reason && { reason },
    });
    let card: Card;
    if (row.isCloze) card = as(null);
    else if (row.mark) card = as(row.mark);
    else if (isHeaderAgain(place, index)) card = as('header');
    else if (index >= body.length - 3 && isTotal(row)) card = as('total');
    else if (filledIn(row).length === 1) card = loneCard(place, last);
    else if (last && isWrappedProse(place, last)) card = joined(row, row.text.trim(), last);
    else card = as(isLines && isTitleWithText(place) ? 'title' : null);

    if (!card.why && likeness.wordOf(card.entry.written) === null) {
      const played = playedForm(tidyText(card.entry.written));
      if ('refusal' in played) card.why = played.refusal;
    }
    if (card.why?.reason !== 'joined') last = card.why ? undefined : card;
    return card;
  });
}
