import { wordsIn } from '../../asking/text';
import type { Entry } from '../../words/entry';
import type { Card, Table } from './cards';
import { shareOf } from './header';
import { isNumber, SPANISH, type Likeness } from './likeness';
import type { Cut } from './preview';

// Beside a column of Spanish words, another may hold their synonyms or opposites, or more words to learn.

/** «sacar fotos» */
const VERB_PHRASE = /^\p{Ll}*[aei]r(?:se)?(?: \p{Ll}+){1,2}$/u;

const LISTED_ALONE = ['sustantivo', 'adjetivo', 'verbo', 'numeral'];

/** Whether nothing in the source says that its clues are clues: no name, no colon, and not their looks. */
function mayBeMoreWords(entries: readonly Card[], table: Table, likeness: Likeness): boolean {
  const { cut, columns, header, words, clues } = table;
  const kindOf = (index: number | null) => columns.find((column) => column.index === index)?.kind;
  const isNamed = header !== null && kindOf(words) !== kindOf(clues);
  const texts = columns.filter(({ cells }) => !cells.every(isNumber));
  const clued = entries.filter(({ entry }) => entry.clue);
  if (cut.cards !== 'line' || texts.length !== 2 || isNamed || clued.length < 2) return false;
  const isWord = ({ row, entry: { written, clue } }: Card) =>
    !/[:=>→(]/.test(row.text) &&
    ((likeness.entry(clue) >= SPANISH.form && likeness.clue(written, clue) < 0.5) ||
      [written, clue].every(
        (cell) => VERB_PHRASE.test(cell) && likeness.language(cell) >= SPANISH.form,
      ));
  return shareOf(clued, isWord) >= 0.7;
}

/** «frutas: pera, uva» may be a heading with its words, as «casa: hogar, vivienda» is not. */
function mayBeSections(entries: readonly Card[], { lexicon, wordOf }: Likeness): boolean {
  const isNoun = (text: string) =>
    lexicon.meaning(wordOf(text) ?? '')?.partOfSpeech === 'sustantivo';
  const isSection = ({ entry: { written, clue } }: Card) => {
    const parts = clue.split(/, | y /);
    return parts.length > 1 && [written, ...parts].every(isNoun);
  };
  return shareOf(entries, isSection) >= 0.7;
}

/** «burro vaca» and «cantar saltar» are words side by side more often than phrases, unlike «pelo rubio». */
function mayBeLooseWords(entries: readonly Card[], { lexicon, wordOf }: Likeness): boolean {
  const isLoose = ({ entry: { written, clue } }: Card) => {
    if (clue || !/^\p{L}+(?: \p{L}+)+$/u.test(written) || lexicon.entry(wordOf(written) ?? ''))
      return false;
    const kinds = wordsIn(written).map((word) => lexicon.meaning(word)?.partOfSpeech ?? '');
    const [first, second] = kinds;
    return (
      kinds.every((kind) => LISTED_ALONE.includes(kind)) &&
      (first === second || (/^\S+ \S+[aei]r(?:se)?$/.test(written) && second === 'verbo'))
    );
  };
  return shareOf(entries, isLoose) > 1 / 3;
}

/** What parts the words, if a reading's clues or phrases may be nothing but more words. */
export function signBetweenWords(
  entries: readonly Card[],
  table: Table,
  likeness: Likeness,
): Cut['fields'] | null {
  const { cards, fields } = table.cut;
  if (fields === 'typed' && mayBeSections(entries, likeness)) return '=,';
  if (mayBeMoreWords(entries, table, likeness)) return fields;
  return cards === 'line' && mayBeLooseWords(entries, likeness) ? '= ' : null;
}

/** Whether most words share their English or a definition with their clue, or could be its opposite. */
export function areAkin(entries: readonly Card[], { lexicon, wordOf }: Likeness): boolean {
  const isAkin = ({ entry }: Card) => {
    const [one, other] = [entry.written, entry.clue].map((cell) =>
      lexicon.entry(wordOf(cell) ?? ''),
    );
    if (!one || !other) return false;
    const explains = ({ senses }: Entry, { word, english }: Entry) =>
      senses.some((sense) => sense.english === english || wordsIn(sense.definition).includes(word));
    const mayBeOpposite =
      one.partOfSpeech === other.partOfSpeech && one.partOfSpeech !== 'sustantivo';
    return mayBeOpposite || explains(one, other) || explains(other, one);
  };
  return shareOf(entries, isAkin) > 0.5;
}
