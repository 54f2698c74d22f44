import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { WORD_FILES } from '../../../src/main/learning/word-files';
import { lexicon } from '../../support/context';

const mine = (word, others = {}) => ({
  word,
  entry: lexicon.meaning(word),
  note: '',
  status: 'learning',
  due: '2026-12-27',
  ...others,
});
const rowsOf = (text, delimiter) =>
  Papa.parse(text, { delimiter, comments: '#', skipEmptyLines: true }).data;

test('Anki gets its header, the bare word first, and all the rest on the back', () => {
  const note = 'dijo "ship"\t<b>; y más';
  const text = WORD_FILES.anki.text([
    mine('barco', { note }),
    mine('piña', { written: 'la piña', clue: 'pineapple' }),
    mine('#uno'),
  ]);
  expect(text.split('\n').slice(0, 3)).toEqual(['#separator:Tab', '#html:false', '#tags column:3']);
  const rows = rowsOf(text, '\t');
  expect(rows.map(([first, , tags]) => [first, tags])).toEqual(
    ['barco', 'piña', '#uno'].map((word) => [word, 'adivina-la-palabra']),
  );
  const { definition, example } = lexicon.entry('barco');
  expect(rows[0][1]).toBe(`${definition} · Ejemplo: ${example} · Nota: ${note}`);
  expect(rows[1][1]).toMatch(/^Pista: pineapple/);
});

test('Excel gets a byte order mark, semicolons and CRLF', () => {
  const text = WORD_FILES.csv.text([mine('piña', { note: 'a;b, "c"' }), mine('comimos')]);
  expect(text).toMatch(/^\ufeffPalabra;Artículo;[^\n]*\r\npiña;la;sustantivo;/);
  const [head, first, second] = rowsOf(text, ';');
  expect(first[head.indexOf('Nota')]).toBe('a;b, "c"');
  expect(second[head.indexOf('Definición')]).toMatch(/^Forma de «comer»: /);
});

test('no cell starts a formula, whichever separator the spreadsheet splits at', () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'=+-@,;"\t\r\n a1') });
  fc.assert(
    fc.property(tricky, tricky, tricky, (word, note, clue) => {
      const text = WORD_FILES.csv.text([{ ...mine('barco'), word, note, clue, list: note }]);
      expect(text.split(/[,;\t\r\n]/).filter((cell) => /^"*[=+\-@]/.test(cell))).toEqual([]);
    }),
  );
});
