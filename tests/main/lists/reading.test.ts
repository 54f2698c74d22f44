import iconv from 'iconv-lite';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { runJob } from '../../../src/main/lists/reading-job';
import { readSource } from '../../../src/main/lists/read-source';
import { lexicon } from '../../support/context';
import { withFarCell, workbookOf } from '../../support/workbook';

const reader = { lexicon, readApart: (job) => runJob(job, lexicon) };
const paste = (text, choices = {}) => readSource({ text }, choices, reader);
const open = (fileName, bytes, choices = {}) => readSource({ fileName, bytes }, choices, reader);
const pairs = ({ accepted }) => accepted.entries.map(({ written, clue }) => [written, clue]);
const defined = (word) => [word, lexicon.entry(word).definition];

const LIST = [['piña', 'Fruta tropical'], ['limón', 'Amarillo, ácido'], defined('agua')];
const typed = (separator) =>
  `piña${separator}Fruta tropical\nlimón${separator}Amarillo, ácido\nagua`;
const SEMICOLONS = 'piña;Fruta tropical\r\nlimón;Amarillo, ácido\r\nagua;\r\n';
const COMMAS = 'piña,Fruta tropical\nlimón,"Amarillo, ácido"\nagua,\n';

describe('every form gives the same list', () => {
  test.each([
    ['cells', typed('\t')],
    ['colons', typed(': ')],
    ['hyphens', typed(' - ')],
    ['dashes', typed(' – ')],
    ['equals', typed(' = ')],
    ['unquoted commas', typed(',')],
    ['commas and spaces', typed(', ')],
    ['semicolons', SEMICOLONS],
    ['commas', COMMAS],
    ["Excel's own separator line", `sep=;\n${SEMICOLONS}`],
    ['a header', `Palabra;Pista\n${SEMICOLONS}`],
    ['a row of totals', 'piña;Fruta tropical;1\nlimón;Amarillo, ácido;2\nagua;;3\nTotal;;6'],
    ['a typed header', `Palabra - Pista\n${typed(' - ')}`],
    ['a title and a header', `Comida de 3.º;\n;\nPalabra;Pista\n${SEMICOLONS}`],
    ['a typed title', `Las frutas de la semana\n\n${typed(': ')}`],
    ['numbers and bullets', '1.\tpiña: Fruta tropical\n2) limón: Amarillo, ácido\n• agua'],
    [
      'capitals, spaces, gaps and a repeat',
      '\n PIÑA ;Fruta tropical \n;\n\nLimón;  Amarillo,  ácido\nAgua\npiña;fruta tropical',
    ],
    ['the clue first', 'Fruta tropical;piña\nAmarillo, ácido;limón\n;agua'],
    [
      'Anki',
      '#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nFrutas\t<b>piña</b>\tFruta<br>tropical\ta\nFrutas\tlim&oacute;n\t"Amarillo,&nbsp;ácido"\tb\nFrutas\tagua[sound:a.mp3]\t\tc\n',
    ],
  ])('%s', async (_, text) => {
    expect(pairs(await paste(text))).toEqual(LIST);
  });

  test.each([
    ['Windows-1252', iconv.encode(SEMICOLONS, 'windows-1252')],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${COMMAS}`)],
    ['UTF-16', iconv.encode(typed('\t'), 'utf16le', { addBOM: true })],
  ])('a file in %s', async (_, bytes) => {
    expect(pairs(await open('lista.csv', bytes))).toEqual(LIST);
  });

  test.each([
    'piña\nlimón\nagua',
    'piña, limón, agua',
    'piña;limón;agua',
    'Palabras\npiña\nlimón\nagua',
  ])('words alone: %j', async (text) => {
    expect(pairs(await paste(text))).toEqual(['piña', 'limón', 'agua'].map(defined));
  });
});

describe('a workbook', () => {
  test('gives the same list, in columns or typed into one', async () => {
    const cells = [['Palabra', 'Pista'], ...LIST.slice(0, 2), ['agua']];
    const lines = typed(': ')
      .split('\n')
      .map((line) => [line]);
    for (const rows of [cells, lines]) {
      expect(pairs(await open('lista.xlsx', workbookOf({ Hoja: rows })))).toEqual(LIST);
    }
  });

  test.each([
    ['Z', 1048576],
    ['XFD', 1048576],
    ['XFD', 9000],
    ['A', '1e9'],
  ])('with a cell at %s%s is refused before it is read', async (column, row) => {
    const far = withFarCell(column, row);
    const refusal = { refusal: { reason: 'workbook-too-large' } };
    expect(await open('a.xlsx', workbookOf({ Hoja: far }))).toEqual(refusal);
    const both = workbookOf({ Lejos: far, Fruta: LIST });
    expect(await open('a.xlsx', both, { sheet: 0 })).toEqual(refusal);
    expect(pairs(await open('a.xlsx', both, { sheet: 1 }))).toEqual(LIST);
  });

  test('is not too large for a style that reaches its last row', async () => {
    const styled = withFarCell('Z', 1048576).replace(/(?<=<c r="Z1048576").*<\/c>/, ' s="0"/>');
    expect(pairs(await open('a.xlsx', workbookOf({ Hoja: styled })))).toEqual([defined('piña')]);
  });
});

test('a page that release 2 shared opens as a list', async () => {
  const options = { game: 'adivina', isShuffled: false, isClueShown: true };
  const about = { id: 'abcdef12', name: 'Frutas', anyLetters: true };
  const entries = [{ written: 'la piña', clue: 'Fruta tropical' }];
  const block = gzipSync(JSON.stringify({ ...about, entries, options, knownLetters: 0 }));
  const page = `<!doctype html>\n<script id="adivina-list" type="text/plain">${block.toString('base64')}</script>`;
  const { accepted } = await open('lista.html', Buffer.from(page));
  expect(accepted).toMatchObject({ entries, shared: about });
});

test.each([
  ['lista.XLS', 'x', { reason: 'unreadable-format', extension: 'xls' }],
  ['lista.pdf', '%PDF-1.4', { reason: 'unreadable-format', extension: 'pdf' }],
  ['foto.png', Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]), { reason: 'not-text' }],
  ['lista.xlsx', workbookOf({ Hoja: LIST }).subarray(0, 300), { reason: 'workbook-damaged' }],
  ['noticia.html', '<!doctype html><p>piña</p>', { reason: 'page-foreign' }],
  [
    'lista.html',
    '<!doctype html><script id="adivina-list">H4sI</script>',
    { reason: 'page-damaged' },
  ],
])('refuses %s, naming the cause', async (name, content, refusal) => {
  expect(await open(name, Buffer.from(content))).toEqual({ refusal });
});
