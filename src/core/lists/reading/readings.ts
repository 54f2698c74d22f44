import { cardsOf, type Card, type Table } from './cards';
import { checkedNames, clueColumnOf, columnsOf, wordColumnsOf } from './columns';
import { cutsOf } from './cuts';
import { findHeader, HEADER } from './header';
import type { Likeness } from './likeness';
import { SAMPLE } from './limits';
import { areAkin, signBetweenWords } from './more-words';
import type { Cut, ReadingChoices } from './preview';
import { rowsOf, type Row } from './rows';
import { scoreOf } from './score';
import { sampleOf, type Source } from './source';

/** One way to read a source, with nothing left to guess but its clues' column. */
export interface Reading {
  choices: ReadingChoices & Cut & { hasHeader: boolean; words: number };
  /** The rows above the header, the header, then the rest. */
  cards: Card[];
  table: Table;
  score: number;
  /** What to try instead, where a header, its names or a wrapped line was a near thing. */
  doubt: ReadingChoices | null;
}

/** A second reading that scores this share of the best is put to the player. */
const CLOSE = 0.93;
/** A header that names both columns vouches for its cut, whichever of them has the words. */
const NAMED = 2;

/** The readings of a cut's rows: one for each column that may hold the words. */
export function readingsOf(
  rows: Row[],
  cut: Cut,
  chosen: ReadingChoices,
  likeness: Likeness,
): Reading[] {
  const found = findHeader(rows, likeness);
  const hasHeader = chosen.hasHeader ?? found.evidence >= HEADER.sure;
  const header = hasHeader ? (rows[found.index] ?? null) : null;
  const top = rows.slice(0, header ? found.index + 1 : 0);
  const body = rows
    .slice(top.length)
    .map((row, at) =>
      !hasHeader && at === found.index && row.mark === 'header' ? { ...row, mark: null } : row,
    );
  const { columns, doubt: named } = checkedNames(columnsOf(body, header), likeness);
  const isChosen = columns.some(({ index }) => index === chosen.words);
  const likeliest = isChosen
    ? [{ index: chosen.words ?? 0, weight: 1 }]
    : named
      ? [{ index: named.taken, weight: NAMED }]
      : wordColumnsOf(columns, likeness);
  return (likeliest.length > 0 ? likeliest : [{ index: 0, weight: 1 }]).map(
    ({ index: words, weight }) => {
      const clues =
        chosen.clues === undefined || chosen.clues === words
          ? clueColumnOf(columns, words, likeness)
          : chosen.clues;
      const table = {
        cut,
        header,
        body,
        columns,
        words,
        clues,
        joinsLines: chosen.joinsLines ?? true,
      };
      const cards = [
        ...top.map((row): Card => {
          const isLone = row.cells.filter(Boolean).length === 1;
          const entry = {
            written: (isLone ? row.cells.join('') : row.cells[words]) ?? '',
            clue: isLone ? '' : (row.cells[clues ?? -1] ?? ''),
          };
          return { row, entry, why: { reason: row === header ? 'header' : 'title' } };
        }),
        ...cardsOf(table, likeness),
      ];
      const mayHaveHeader =
        chosen.hasHeader === undefined && !hasHeader && found.evidence >= HEADER.doubt;
      const mayBeWord =
        chosen.joinsLines === undefined &&
        cards.some(({ why, entry }) => why?.reason === 'joined' && /^\p{L}+$/u.test(entry.written));
      const doubts = [
        !isChosen && named !== undefined && { words: named.other },
        mayHaveHeader && { hasHeader: true },
        mayBeWord && { joinsLines: false },
      ];
      return {
        choices: { ...chosen, ...cut, hasHeader, words },
        cards,
        table,
        score: weight * scoreOf(cards.slice(0, SAMPLE.rows), table, likeness),
        doubt: doubts.find((doubt) => doubt !== false) ?? null,
      };
    },
  );
}

function areAlike(one: Reading, other: Reading, likeness: Likeness): boolean {
  const [ours, theirs] = [one, other].map(
    ({ cards }) =>
      new Set(cards.flatMap(({ entry, why }) => (why ? [] : [likeness.wordOf(entry.written)]))),
  ) as [Set<string | null>, Set<string | null>];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared >= 0.8 * Math.max(ours.size, theirs.size);
}

/** Reads the start of a source in every likely way. Gives the best, and its rival if one is close. */
export function bestReadings(
  source: Source,
  chosen: ReadingChoices,
  likeness: Likeness,
): Reading[] {
  const sample = { ...source, lines: sampleOf(source.lines) };
  const read = (cut: Cut, choices: ReadingChoices) =>
    readingsOf(rowsOf(sample, cut, likeness)?.slice(0, SAMPLE.rows) ?? [], cut, choices, likeness);
  // A spreadsheet may have saved the file again with another separator than the one that it names.
  const declared = source.fields;
  const isDeclared = declared && sample.lines.some(({ text }) => text.includes(declared.slice(1)));
  const given = isDeclared
    ? { cards: chosen.cards ?? 'line', fields: chosen.fields ?? declared }
    : chosen;
  const [best, ...others] = cutsOf(sample.lines, given)
    .flatMap((cut) => read(cut, chosen))
    .sort((one, other) => other.score - one.score);
  if (!best) return [];
  const entries = best.cards.filter(({ why }) => !why);
  const fields = chosen.cards ? null : signBetweenWords(entries, best.table, likeness);
  if (fields && fields === (chosen.fields ?? fields)) {
    const asWords = read({ cards: 'cells', fields }, { ...chosen, hasHeader: false });
    return areAkin(entries, likeness) ? [best, ...asWords] : [...asWords, best];
  }
  const rival = others.find(
    (other) =>
      best.table.body.length > 0 &&
      other.score > best.score * CLOSE &&
      !areAlike(best, other, likeness),
  );
  if (rival) return [best, rival];
  return [best, ...(best.doubt ? read(best.table.cut, { ...best.choices, ...best.doubt }) : [])];
}
