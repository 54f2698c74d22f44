import { accept, refuse, type Decision } from '../../values/decision';
import type { Lexicon } from '../../words/lexicon';
import { mergeEntries, shortened, tidyText } from '../entries';
import { withOurClue } from '../our-clue';
import { LIST_LIMITS, type ListEntry, type ListRefusal } from '../word-list';
import { withMeantCapitals } from './capitals';
import type { Card } from './cards';
import { Likeness } from './likeness';
import { READING_LIMITS } from './limits';
import { hasMarkup } from './markup';
import { plainLines } from './plain-lines';
import {
  EMPTY_PREVIEW,
  type Layout,
  type LeftOut,
  type Preview,
  type ReadingChoices,
} from './preview';
import { bestReadings, readingsOf, type Reading } from './readings';
import { filledIn, rowsOf } from './rows';
import { unusedColumns } from './score';
import { sourceOf, type Source } from './source';

const EXCERPT = 40;
const ENTRIES_SHOWN = 4;

const excerpt = (text: string) => shortened(tidyText(text.slice(0, EXCERPT * 4)), EXCERPT);

/** What ends a line of one word is the list's punctuation, and not the word's. */
const LINE_END = /(?<=^(?:(?:el|la|l[ao]s) )?\p{L}{3,40})[.,;]$/iu;

const tidy = ({ written, clue }: ListEntry): ListEntry => ({
  written: tidyText(written).replace(LINE_END, ''),
  clue: tidyText(shortened(clue, READING_LIMITS.cell)),
});

const entryCards = ({ cards }: Reading) => cards.filter(({ why }) => !why);

function leftOutOf({ row, entry }: Card, why: LeftOut['why'], likeness: Likeness): LeftOut {
  const isAboutWord = why.reason === 'repeated' || why.reason.startsWith('word-');
  const mayBeWord =
    (why.reason === 'title' || why.reason === 'header') && likeness.wordOf(entry.written) !== null;
  return {
    row: row.number,
    text: excerpt(isAboutWord ? entry.written : filledIn(row).slice(0, EXCERPT).join(' · ')),
    why,
    ...(mayBeWord && { entry: tidy(entry) }),
  };
}

function layoutOf({ table }: Reading, source: Source): Layout {
  const { cut, columns, header, body, words, clues } = table;
  const unused = new Set(unusedColumns(table));
  return {
    ...cut,
    columns: columns.map((column) => ({
      index: column.index,
      sample: excerpt(column.name || column.cells.slice(0, 3).join(', ')),
      isUsed: !unused.has(column),
    })),
    hasMoreColumns: body.some(({ cells }) => cells.slice(READING_LIMITS.columns).some(Boolean)),
    hasMarkup: source.isHtml === true && cut.fields !== 'typed',
    hasHeader: header !== null,
    words,
    clues,
  };
}

/** Finds the words and clues in a text, and says what became of the rest. */
export function readList(
  text: string,
  chosen: ReadingChoices,
  lexicon: Lexicon,
): Decision<Preview, ListRefusal> {
  const read = sourceOf(text);
  if ('refusal' in read) return read;
  const source = { ...read.accepted, lines: plainLines(read.accepted.lines, lexicon) };
  source.isHtml ??= hasMarkup(text);
  const likeness = new Likeness(lexicon);
  const best = bestReadings(source, chosen, likeness);
  const [first] = best;
  if (!first) return accept(EMPTY_PREVIEW);
  const rows = rowsOf(source, first.table.cut, likeness);
  const [reading] =
    rows && rows.length <= READING_LIMITS.filledLines
      ? readingsOf(rows, first.table.cut, first.choices, likeness)
      : [];
  if (!reading) return refuse({ reason: 'too-many-entries' });

  const cards = entryCards(reading);
  const repeated = new Set<Card | undefined>();
  const cased = withMeantCapitals(
    cards.map(({ entry }) => tidy(entry)),
    likeness,
  );
  const entries = mergeEntries(cased, (index) => repeated.add(cards[index]));
  if (entries.length > LIST_LIMITS.entries) return refuse({ reason: 'too-many-entries' });
  const settings = source.settings.map(({ number, text: line }): LeftOut => ({
    row: number,
    text: excerpt(line),
    why: { reason: 'setting' },
  }));
  const leftOut = reading.cards.flatMap((card) => {
    const why = repeated.has(card) ? ({ reason: 'repeated' } as const) : card.why;
    return why ? [leftOutOf(card, why, likeness)] : [];
  });
  return accept({
    ...EMPTY_PREVIEW,
    entries: entries.map((entry) => withOurClue(entry, lexicon)),
    leftOut: [...settings, ...leftOut],
    layout: layoutOf(reading, source),
    candidates: (best.length > 1 ? best : []).map((each) => ({
      choices: each.choices,
      entries: entryCards(each)
        .slice(0, ENTRIES_SHOWN)
        .map(({ entry }) => tidy(entry)),
    })),
  });
}
