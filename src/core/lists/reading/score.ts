import { isSpokenPhrase } from '../played-form';
import { articleColumnOf, overflowJoint, type Card, type Table } from './cards';
import { columnName } from './column-names';
import { varietyOf, type Column } from './columns';
import { DELIMITERS } from './cuts';
import { hasTypedSign, splitOnce } from './fields';
import { meanOf, shareOf } from './header';
import { isBroken, isCapitalised, isNumber, SPANISH, type Likeness } from './likeness';

/** What a word with no clue is worth, beside 1 for a word with a good one. */
const WORD_ALONE = 0.75;
/** A word that one strange letter keeps from being played is still where the words are. */
const MISSPELT = 0.3;
/** A title explains its row less well than an entry would, and counts for half a row. */
const TITLE = { worth: 0.6, weight: 0.5 };

export function unusedColumns(table: Table): Column[] {
  const { columns, words, clues } = table;
  const lastClue = overflowJoint(table) === null ? clues : Infinity;
  const isClue = (index: number) => clues !== null && index >= clues && index <= (lastClue ?? 0);
  const articles = articleColumnOf(table);
  return columns.filter(({ index }) => index !== words && index !== articles && !isClue(index));
}

/** How likely such a cut is, given how many cards it makes. */
function trustInCut({ cut: { cards, fields }, body }: Table, entries: readonly Card[]): number {
  const lines = new Set(body.map(({ number }) => number)).size;
  const recut = shareOf(entries, ({ isRecut }) => isRecut === true);
  const clued = entries.filter(({ entry }) => entry.clue !== '').length;
  if (cards === 'cells') {
    const numbers = shareOf(body, ({ cells }) => cells.every(isNumber));
    return (lines === 1 || body.length >= 2.5 * lines ? 0.98 : 0.8) * (1 - numbers);
  }
  if (cards === 'columns') return entries.length > 2 ? 0.85 : 0.5;
  if (cards === 'paragraph' || cards === 'pairs') {
    return clued > 1 ? 0.92 : body.every(({ cells }) => cells.length <= 2) ? 0.7 : 0.2;
  }
  if (cards !== 'line') return clued * 2 > entries.length && recut < 0.5 ? 0.95 : 0.6;
  if (fields === 'typed') return recut > 0.5 ? 0.8 : 1;
  if (fields === 'language' || fields === 'brackets') return 0.88;
  return DELIMITERS.includes(fields) ? 1 : 0.98;
}

/**
 * How far the separator vouches for a clue that looks like one more word: a colon does, and a line
 * break or the comma of a sentence hardly.
 */
function trustInSign({ cut: { cards, fields }, body }: Table): number {
  if (cards === 'paragraph' || cards === 'pairs' || cards === 'columns') return 0.55;
  if (fields === 'typed') return 0.95;
  if (fields === 'language') return 0.3;
  // These may as well bring a synonym, or a note.
  if (fields === 'brackets' || fields.includes('/')) return 0.62;
  if (fields === '=,' && shareOf(body, ({ text }) => /,\S/.test(text)) < 0.5)
    return body.length > 1 ? 0.7 : 0.6;
  return DELIMITERS.includes(fields) || fields.length > 2 ? 0.87 : 0.6;
}

/** «perro = dog; gato = cat» goes on to another card, and «ir: to go; pretérito: fui» to a label. */
function runsIntoCard({ entry: { clue }, row }: Card, table: Table, likeness: Likeness): boolean {
  // A cut at each « = » leaves the next card's word at the end of the clue, and its sign just after.
  const at = row.text.indexOf(clue);
  const onwards = at < 0 ? clue : row.text.slice(at, at + clue.length + 4);
  const [start, head = ''] = /[,;/] ([^,;:=]{2,30}?)(?::| ?=| [-–—→]) /.exec(onwards) ?? [];
  if (!start || columnName(head)?.isWhole) return false;
  if (table.body.some((other) => other !== row && other.text.includes(start))) return false;
  return (table.clues ?? Infinity) < table.words || likeness.entry(head) >= SPANISH.rare;
}

/** Less than 1 for a clue that holds what a better cut would have parted. */
function wholeness(card: Card, table: Table, likeness: Likeness): number {
  const { written, clue } = card.entry;
  const { cut, words, clues } = table;
  const [, rest] = splitOnce(clue);
  const isBefore = (clues ?? Infinity) < words && cut.fields !== '=\t';
  if (clue.includes('\t')) return 0.5;
  if (rest && (hasTypedSign(rest) || isBefore || cut.fields === 'none' || cut.cards === 'pairs'))
    return 0.55;
  if (/[;|]\S|,\S[^,]*,\S/.test(clue) || runsIntoCard(card, table, likeness)) return 0.7;
  if (/^[#>=:;,|/*~-]\W/.test(clue) || isBroken(clue)) return 0.8;
  // «Frutas: piña, limón, pera» may be a heading with its words.
  const parts = clue.replace(/\.$/, '').split(/, | y /);
  const kind = likeness.lexicon.entry(likeness.wordOf(written) ?? '')?.partOfSpeech ?? 'sustantivo';
  const isHeading =
    kind === 'sustantivo' && isCapitalised(written) && !isCapitalised(clue) && parts.length > 2;
  return isHeading && parts.every((part) => likeness.entry(part) >= SPANISH.rare) ? 0.7 : 1;
}

function worthOf(card: Card, table: Table, sign: number, likeness: Likeness): number {
  const { entry, row, isRecut } = card;
  const { written, clue } = entry;
  const cutsAtCommas = table.cut.fields === '=,' || table.cut.cards === '=,';
  const cutsSentence =
    cutsAtCommas &&
    row.text.trim() !== written &&
    isSpokenPhrase(row.text) &&
    likeness.language(row.text) > SPANISH.name;
  const crossesCells = !isRecut && table.cut.fields === '=,' && /\t|;\S/.test(row.text.trim());
  const word = likeness.entry(written) * (cutsSentence || crossesCells ? 0.4 : 1);
  if (!clue) return word * WORD_ALONE;
  // «red» is a Spanish word, but not beside «rojo».
  if (likeness.translates(clue, written) && !likeness.translates(written, clue)) return word * 0.4;
  const start = (isRecut ? clue : row.cells[table.clues ?? -1]) ?? clue;
  const fit = sign + (1 - sign) * likeness.clue(written, start);
  return word * fit * wholeness(card, table, likeness) * (isRecut ? 0.97 : 1);
}

/** A column of more words to learn speaks against a cut, and so does one line of many cells. */
function useOfColumns(table: Table, likeness: Likeness): number {
  const unused = unusedColumns(table).filter(({ kind, cells }) => !kind && !cells.every(isNumber));
  if (unused.length === 0) return 1;
  if (table.body.length === 1 && !table.header) return 0.9 ** unused.length * 0.75;
  const wasted = unused
    .filter((column) => varietyOf(column) >= 0.9)
    .map(
      ({ fill, cells }) =>
        fill * meanOf(cells.map((cell) => Number(likeness.entry(cell) > SPANISH.form))),
    );
  const isIdle = table.clues === null && !/^=[\t;|]$/.test(table.cut.fields);
  return (1 - 0.3 * Math.max(0, ...wasted)) * (isIdle ? 0.85 : 1);
}

/** How good a list the cards make, from 0 to 1: Spanish words, with clues, and little left over. */
export function scoreOf(cards: readonly Card[], table: Table, likeness: Likeness): number {
  const entries = cards.filter(({ why }) => !why);
  if (entries.length === 0)
    return Number(table.header !== null && cards.length === 1 && table.cut.cards === 'line');
  // Some rows may face the other way, but not most.
  const isTurned = ({ row, entry }: Card) =>
    row.cells[table.words] === entry.clue && entry.clue !== entry.written;
  if (shareOf(entries, isTurned) > 0.5) return 0;
  const sign = trustInSign(table);
  const seen = new Set<string | null>();
  const worths = entries.map((card) => {
    const word = likeness.wordOf(card.entry.written);
    const isRepeated = seen.has(word) || !seen.add(word);
    return worthOf(card, table, sign, likeness) * (isRepeated ? 0.5 : 1);
  });
  const countOf = (reasons: RegExp) =>
    cards.filter(({ why }) => why && reasons.test(why.reason)).length;
  const titles = countOf(/^title$/) * TITLE.weight;
  const misspelt = cards.filter(
    ({ why, entry }) =>
      why?.reason === 'word-character' &&
      /^[^\s\d]+$/.test(entry.written) &&
      /[a-z]{2}/.test(entry.written),
  );
  const sum = meanOf(worths) * worths.length + titles * TITLE.worth + misspelt.length * MISSPELT;
  return (
    (sum / (worths.length + titles + countOf(/word/))) *
    trustInCut(table, entries) *
    useOfColumns(table, likeness)
  );
}
