import Papa from 'papaparse';
import type { MyWord } from '../../core/learning/my-words';
import { STATUS_NAMES, type WordFormat } from '../../core/learning/views';

/** No `#columns:` line: Anki would then match columns to fields by name, and leave the back blank. */
const ANKI_HEAD = ['#separator:Tab', '#html:false', '#tags column:3'];

/** A form such as «comimos» names the word that the definition is of. */
const definitionOf = ({ word, entry }: MyWord) =>
  entry ? `${entry.word === word ? '' : `Forma de «${entry.word}»: `}${entry.definition}` : '';

/** Anki's basic note has two fields, so all that is said of a word goes in the second. */
function backOf(word: MyWord): string {
  const labelled = (label: string, text?: string | null) => (text ? `${label}: ${text}` : '');
  return [
    labelled('Pista', word.clue),
    definitionOf(word),
    labelled('Ejemplo', word.entry?.example),
    labelled('Nota', word.note),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The first field is the bare word, which never changes: Anki tells duplicates by it. */
function forAnki(words: readonly MyWord[]): string {
  const rows = words.map((word) => [word.word, backOf(word), 'adivina-la-palabra']);
  const quotes = (field: string) => field.startsWith('#');
  return [...ANKI_HEAD, Papa.unparse(rows, { delimiter: '\t', newline: '\n', quotes }), ''].join(
    '\n',
  );
}

const COLUMNS: Record<string, (word: MyWord) => string | null | undefined> = {
  Palabra: ({ word }) => word,
  Artículo: ({ word, entry }) => (entry?.word === word ? entry.article : ''),
  Categoría: ({ entry }) => entry?.partOfSpeech,
  Definición: definitionOf,
  Ejemplo: ({ entry }) => entry?.example,
  Pista: ({ clue }) => clue,
  Nota: ({ note }) => note,
  Lista: ({ list }) => list,
  Estado: ({ status }) => STATUS_NAMES[status],
  'Próximo repaso': ({ due }) => due,
};

// Where the list separator is the comma, Excel starts a cell after each one, quoted or not.
const FORMULA_AFTER_SEPARATOR = /([,;\t\r\n])(?="*[=+\-@])/g;
const FORMULA = /^[\s"]*[=+\-@＝＋－＠]|^[\t\r]/;

/** A Spanish Excel splits at semicolons, and reads UTF-8 only after a byte order mark. */
function forExcel(words: readonly MyWord[]): string {
  const data = words.map((word) =>
    Object.values(COLUMNS).map((cell) =>
      (cell(word) ?? '').replace(FORMULA_AFTER_SEPARATOR, '$1 '),
    ),
  );
  const table = { fields: Object.keys(COLUMNS), data };
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(table, { delimiter: ';', escapeFormulae: FORMULA })}\r\n`;
}

export const WORD_FILES = {
  anki: {
    name: 'mis-palabras-anki.txt',
    type: { name: 'Texto para Anki', extensions: ['txt'] },
    text: forAnki,
  },
  csv: {
    name: 'mis-palabras.csv',
    type: { name: 'Hoja de cálculo (CSV)', extensions: ['csv'] },
    text: forExcel,
  },
} satisfies Record<WordFormat, unknown>;
