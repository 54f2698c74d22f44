import { accept, refuse, type Decision } from '../../values/decision';
import { mergeEntries, shortened, tidyText, withDefinition, type Vocabulary } from '../entries';
import { playedForm, wordOf } from '../played-form';
import { LIST_LIMITS, type ListEntry, type ListRefusal } from '../word-list';
import { columnsOf, findClueColumn, findWordColumn } from './columns';
import { partsOf, type Row } from './header';
import { EMPTY_PREVIEW, type LeftOut, type Preview, type ReadingChoices } from './preview';
import { TABLE_LIMITS, type Table } from './table-limits';

const EXCERPT = 40;

const filledRows = (table: Table): Row[] =>
  table
    .map((cells, index) => ({
      number: index + 1,
      cells: cells.map((cell) => tidyText(shortened(cell.trim(), TABLE_LIMITS.cell))),
    }))
    .filter(({ cells }) => cells.some(Boolean));

const leftOutOf = ({ number, cells }: Row, why: LeftOut['why'], text = ''): LeftOut => ({
  row: number,
  text: shortened(text || cells.filter(Boolean).join(' · '), EXCERPT),
  why,
});

/** «PIÑA» and «Piña» are «piña». A list of names, such as countries, keeps its capitals. */
function inLowerCase(entries: readonly ListEntry[], vocabulary: Vocabulary): readonly ListEntry[] {
  const isCommon = ({ written }: ListEntry) =>
    wordOf(written)
      ?.split(' ')
      .every((word) => vocabulary.isWord(word));
  const common = new Set(entries.filter(isCommon));
  if (common.size * 3 < entries.length * 2) return entries;
  return entries.map((entry) =>
    common.has(entry) && !/[.?!]$/.test(entry.written)
      ? { ...entry, written: entry.written.toLowerCase() }
      : entry,
  );
}

/** Finds the words and clues in a table, and says what it left out. */
export function readTable(
  table: Table,
  choices: ReadingChoices,
  vocabulary: Vocabulary,
): Decision<Preview, ListRefusal> {
  if (table.filter((cells) => cells.some(Boolean)).length > TABLE_LIMITS.filledRows) {
    return refuse({ reason: 'too-many-entries' });
  }
  const parts = partsOf(filledRows(table), choices.hasHeader);
  const columns = columnsOf(parts);
  const words = choices.words ?? findWordColumn(columns, vocabulary);
  const clues =
    choices.clues === undefined || choices.clues === words
      ? findClueColumn(columns, words)
      : choices.clues;

  const leftOut = parts.titles.map((row) => leftOutOf(row, { reason: 'title' }));
  if (parts.header) leftOut.push(leftOutOf(parts.header, { reason: 'header' }));
  const found: ListEntry[] = [];
  const seen = new Set<string>();
  for (const row of parts.body) {
    const written = row.cells[words] ?? '';
    const played = playedForm(written);
    if ('refusal' in played) {
      leftOut.push(leftOutOf(row, played.refusal, written));
      continue;
    }
    if (seen.has(played.accepted)) leftOut.push(leftOutOf(row, { reason: 'repeated' }, written));
    seen.add(played.accepted);
    found.push({ written, clue: row.cells[clues ?? -1] ?? '' });
  }
  if (parts.total) leftOut.push(leftOutOf(parts.total, { reason: 'total' }));
  if (seen.size > LIST_LIMITS.entries) return refuse({ reason: 'too-many-entries' });

  return accept({
    ...EMPTY_PREVIEW,
    entries: inLowerCase(mergeEntries(found), vocabulary).map((entry) =>
      withDefinition(entry, vocabulary),
    ),
    leftOut,
    layout: {
      columns: columns.map(({ index, name, cells }) => ({
        index,
        sample: shortened(name || cells.slice(0, 3).join(', '), EXCERPT),
      })),
      hasHeader: parts.header !== null,
      words,
      clues,
    },
  });
}
