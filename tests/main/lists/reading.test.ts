import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../../scripts/paths';
import { vocabularyOf } from '../../../src/main/lists/library';
import { readSource } from '../../../src/main/lists/read-source';
import { lexicon } from '../../support/context';

const reader = { vocabulary: vocabularyOf(lexicon), appFolder: ROOT };
const paste = (text, choices = {}) => readSource({ text }, choices, reader);
const open = (fileName, bytes) => readSource({ fileName, bytes }, {}, reader);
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

test.each([
  ['Palabra,Pista,Unidad', []],
  ['niño;persona, joven', [['niño', 'persona, joven']]],
  ['piña, Fruta tropical', [['piña', 'Fruta tropical']]],
  ['pineapple,piña,3', [['piña', 'pineapple']]],
  [
    'pineapple,piña,3\nlemon,limón,3\ntrack,pista,4',
    [
      ['piña', 'pineapple'],
      ['limón', 'lemon'],
      ['pista', 'track'],
    ],
  ],
  [
    'pista;track\nsol;sun',
    [
      ['pista', 'track'],
      ['sol', 'sun'],
    ],
  ],
  [
    'to take photos\tsacar fotos\nto get up\tlevantarse',
    [
      ['sacar fotos', 'to take photos'],
      ['levantarse', 'to get up'],
    ],
  ],
  [
    'piña;"Fruta\nlimón;Ácido',
    [
      ['piña', '"Fruta'],
      ['limón', 'Ácido'],
    ],
  ],
  [
    'piña;"Fruta\ntropical"\nlimón;Ácido',
    [
      ['piña', 'Fruta tropical'],
      ['limón', 'Ácido'],
    ],
  ],
  ['banco: Asiento\nel banco: Guarda dinero', [['banco', 'Asiento / Guarda dinero']]],
  [
    'el lápiz, los lápices: pencil\nconocer (c: zc): to know',
    [
      ['el lápiz, los lápices', 'pencil'],
      ['conocer (c: zc)', 'to know'],
    ],
  ],
  [
    'México;País del norte\nParaguay;País del sur',
    [
      ['México', 'País del norte'],
      ['Paraguay', 'País del sur'],
    ],
  ],
  ['sol: </script><b>x</b> &amp;', [['sol', '</script><b>x</b> &amp;']]],
  [
    'Id,Chapter,Type,English,Spanish,Notes,Level\n1,Uno,sustantivo,dog,el perro,,A1\n2,Uno,sustantivo,house,la casa,común,A1\n3,Uno,verbo,to eat,comer,,A1',
    [
      ['el perro', 'dog'],
      ['la casa', 'house'],
      ['comer', 'to eat'],
    ],
  ],
])('finds the words in %j', async (text, expected) => {
  expect(pairs(await paste(text))).toEqual(expected);
});

test('the player can choose other columns, and keep a row taken for a header', async () => {
  const text = 'palabra;word;vocablo\ncasa;house;hogar';
  expect(pairs(await paste(text, { words: 2, clues: 0, hasHeader: false }))).toEqual([
    ['vocablo', 'palabra'],
    ['hogar', 'casa'],
  ]);
});

test('says which rows were left out, and why', async () => {
  const { accepted } = await paste(
    'Palabra;Pista\nmp3;Música\n\n;Sin palabra\nsol;Astro\nSol;Nota',
  );
  expect(accepted.leftOut).toEqual([
    { row: 1, text: 'Palabra · Pista', why: { reason: 'header' } },
    { row: 2, text: 'mp3', why: { reason: 'word-character', character: '3' } },
    { row: 4, text: 'Sin palabra', why: { reason: 'no-word' } },
    { row: 6, text: 'Sol', why: { reason: 'repeated' } },
  ]);
});

test('takes 2,000 entries, and no more', async () => {
  const words = lexicon.accepted(6).slice(0, 2001);
  const refusal = { refusal: { reason: 'too-many-entries' } };
  expect(pairs(await paste(words.slice(1).join('\n')))).toHaveLength(2000);
  expect(pairs(await paste(words.slice(1).join(', ')))).toHaveLength(2000);
  for (const text of [words.join('\n'), 'sol\n'.repeat(1e6), 'sol,'.repeat(1e6)]) {
    expect(await paste(text)).toEqual(refusal);
  }
});

test.each([
  ['lista.XLS', 'x', { reason: 'unreadable-format', extension: 'xls' }],
  ['lista.pdf', '%PDF-1.4', { reason: 'unreadable-format', extension: 'pdf' }],
  ['foto.png', Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]), { reason: 'not-text' }],
  ['lista.csv', 'piÃ±a;Fruta', { reason: 'garbled' }],
  ['lista.csv', iconv.encode(SEMICOLONS, 'macroman'), { reason: 'garbled' }],
  ['noticia.html', '<!doctype html><p>piña</p>', { reason: 'page-foreign' }],
  [
    'lista.html',
    '<!doctype html><script id="adivina-list">H4sI</script>',
    { reason: 'page-damaged' },
  ],
])('refuses %s, naming the cause', async (name, content, refusal) => {
  expect(await open(name, Buffer.from(content))).toEqual({ refusal });
});
