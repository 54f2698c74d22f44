import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { withGaps } from '../../../src/core/asking/gaps';
import { withForms } from '../../../src/core/lists/list-round';
import { ourClue } from '../../../src/core/lists/our-clue';
import { seededRandom, shuffled } from '../../../src/core/values/random';
import { lexicon } from '../../support/context';
import { checkReading, mangledList } from '../../support/mangled-lists';
import { read, said } from '../../support/reading';
import { SHAPES } from './shapes';

const gives = (text, choices) => said(read(text, choices).accepted);

test.each(SHAPES)('reads %s', (_, text, expected) => {
  expect(gives(text)).toBe(expected);
  const savedByWindows = `\ufeff${text.normalize('NFD').replaceAll('\n', '\r\n')}\r\n\r\n`;
  expect(gives(savedByWindows)).toBe(expected);
});

test('it seldom has to ask', () => {
  const asked = SHAPES.filter(([, text]) => read(text).accepted.candidates.length > 0);
  expect(asked.length).toBeLessThan(SHAPES.length / 20);
});

describe('lists drawn from the glossary are read back', () => {
  const usable = lexicon
    .entries()
    .filter(({ word, english }) => /^\S\S+$/.test(word) && /^[a-z ]+$/.test(english));
  const lines = (join) => (rows) => rows.map(join).join('\n');
  const csv = (delimiter, cells) => (rows) => Papa.unparse(rows.map(cells), { delimiter });
  test.each([
    ['typed definitions', 'definition', lines(([word, clue]) => `${word}: ${clue}`)],
    [
      'numbered, with dashes',
      'english',
      lines(([word, clue], at) => `${at + 1}. ${word} - ${clue}`),
    ],
    ['a CSV of definitions', 'definition', csv(',', (row) => row)],
    ['English first, after an id', 'english', csv(';', ([word, clue], at) => [at + 1, clue, word])],
    ['paragraphs', 'definition', lines(([word, clue]) => `${word}\n${clue}\n`)],
    ['lines by turns', 'english', lines(([word, clue]) => `${word}\n${clue}`)],
    ['cards on one line', 'english', (rows) => rows.map((row) => row.join()).join(';')],
    ['words alone', null, lines(([word]) => word)],
    ['words on one line', null, (rows) => rows.map(([word]) => word).join(', ')],
  ])('%s', (_, field, write) => {
    const random = seededRandom(1);
    const pool = shuffled(usable, random);
    for (let list = 0; list < 40; list++) {
      const rows = pool.splice(0, 4 + (list % 20)).map((entry) => [entry.word, entry[field]]);
      expect(gives(write(rows))).toBe(rows.map((row) => row.filter(Boolean).join('=')).join('|'));
    }
  });
});

describe('where it cannot tell', () => {
  test('it shows both readings, and either can be chosen', () => {
    const text = 'el coche / el carro\nel zumo / el jugo\nla patata / la papa';
    const { candidates, ...taken } = read(text).accepted;
    expect(candidates).toHaveLength(2);
    expect(gives(text, candidates[0].choices)).toBe(said(taken));
    const other = read(text, candidates[1].choices).accepted;
    expect(said(other)).not.toBe(said(taken));
    expect(other.entries).toMatchObject({
      ...candidates[1].entries.map(({ written }) => ({ written })),
    });
    expect(other.candidates).toEqual([]);
  });

  test.each([
    [
      'Pista\tPalabra\nsol\tAstro\nmar\tAgua salada',
      'sol=Astro|mar=Agua salada',
      'astro=sol|agua salada=mar',
    ],
    [
      'Palabra;Pista\nAnimal que ladra;perro\nDa leche;vaca',
      'perro=Animal que ladra|vaca=Da leche',
      'animal que ladra=perro|da leche=vaca',
    ],
    [
      'Expresión;Significado\ntirar la toalla;rendirse\nser pan comido;fácil',
      'tirar la toalla=rendirse|ser pan comido=fácil',
      'rendirse=tirar la toalla|fácil=ser pan comido',
    ],
    ['burro\tvaca\nhuevo\tgente', 'burro|vaca|huevo|gente', 'burro=vaca|huevo=gente'],
    [
      'el perro - la mesa\nel gato - la silla',
      'el perro|la mesa|el gato|la silla',
      'el perro=la mesa|el gato=la silla',
    ],
    ['alto;bajo\nlleno;vacío', 'alto=bajo|lleno=vacío', 'alto|bajo|lleno|vacío'],
    [
      '{"frutas":["pera","uva"],"ropa":["falda","gorra"]}',
      'pera|uva|falda|gorra',
      'frutas=pera, uva|ropa=falda, gorra',
    ],
    [
      'pista;palabra\nperro;animal que ladra\ngato;felino doméstico',
      'perro=animal que ladra|gato=felino doméstico',
      'animal que ladra=perro|felino doméstico=gato',
    ],
    [
      'burro\tvaca\nhuevo\tgente\nhielo\t\nhoja\t',
      'burro|vaca|huevo|gente|hielo|hoja',
      'burro=vaca|huevo=gente|hielo|hoja',
    ],
    ['1\tburro\tvaca\n2\thuevo\tgente', 'burro|vaca|huevo|gente', 'burro=vaca|huevo=gente'],
    ['burro vaca\nhuevo cantar', 'burro|vaca|huevo|cantar', 'burro vaca|huevo cantar'],
  ])('it asks about %j', (text, taken, other) => {
    expect(gives(text)).toBe(taken);
    const { candidates } = read(text).accepted;
    expect(candidates.map(({ choices }) => gives(text, choices))).toEqual([taken, other]);
  });

  test.each(['Palabra\tSinónimo\ncasa\thogar\ncoche\tauto', 'casa: hogar\ncoche: auto'])(
    'it does not ask about %j, which says what its clues are',
    (text) => {
      expect(gives(text)).toBe('casa=hogar|coche=auto');
      expect(read(text).accepted.candidates).toEqual([]);
    },
  );

  test.each(['sacar fotos|hacer deporte', 'pelo rubio|ojos azules', 'buenos días|hasta luego'])(
    'it does not ask about the phrases %s',
    (phrases) => {
      const { accepted } = read(phrases.replace('|', '\n'));
      expect([said(accepted), accepted.candidates]).toEqual([phrases, []]);
    },
  );

  test.each(['[{"palabra":"perro"', "['perro', 'gato']", '[{"a":{"b":{"c":1}}}]'])(
    '%s is named as JSON that holds no list',
    (text) => {
      expect(read(text)).toEqual({ refusal: { reason: 'json-unread' } });
    },
  );

  test.each([
    ['sol y astro\nmar y agua', { fields: '= y ' }, 'sol=astro|mar=agua'],
    ['solXastroZmarXagua', { fields: '=X', cards: '=Z' }, 'sol=astro|mar=agua'],
    ['sol\nastro\nmar\nagua', { cards: 'pairs' }, 'sol=astro|mar=agua'],
    ['burro\tvaca\nbarco\tvela', { cards: 'cells' }, 'burro|vaca|barco|vela'],
    [
      'sol\tAstro\nque brilla\n\nmar\tAgua',
      { cards: 'paragraph', fields: '=\t' },
      'sol=Astro que brilla|mar=Agua',
    ],
    [
      'Palabra;Word;Otra\ncasa;house;hogar',
      { words: 2, clues: 0, hasHeader: false },
      'otra=Palabra|hogar=casa',
    ],
    [
      'sol: Astro que da luz y calor a la\ntierra\nmar: Agua',
      { joinsLines: false },
      'sol=Astro que da luz y calor a la|tierra|mar=Agua',
    ],
  ])('the player says how to read %j', (text, choices, expected) => {
    expect(gives(text, choices)).toBe(expected);
  });
});

test('nothing of the source vanishes unsaid', () => {
  const { leftOut, layout } = read(
    '#html:true\nPalabra;Pista;Nivel\nmp3;Música;1\n\n;Sin palabra;1\nsol;<b>Astro</b>;2\nSol;Nota;2\nTotal;;6',
  ).accepted;
  expect(leftOut).toEqual([
    { row: 1, text: '#html:true', why: { reason: 'setting' } },
    {
      row: 2,
      text: 'Palabra · Pista · Nivel',
      why: { reason: 'header' },
      entry: { written: 'Palabra', clue: 'Pista' },
    },
    { row: 3, text: 'mp3', why: { reason: 'word-character', character: '3' } },
    { row: 5, text: 'Sin palabra · 1', why: { reason: 'no-word' } },
    { row: 7, text: 'Sol', why: { reason: 'repeated' } },
    { row: 8, text: 'Total · 6', why: { reason: 'total' } },
  ]);
  expect(layout.columns.filter(({ isUsed }) => !isUsed)).toMatchObject([{ sample: 'Nivel' }]);
  expect(layout.hasMarkup).toBe(true);
  expect(read(`sol,Astro${','.repeat(50)}x\nmar,Agua`).accepted.layout.hasMoreColumns).toBe(true);
});

test('a garbled word is named and left out, and the rest is read', () => {
  const { accepted } = read('piÃ±a;Fruta\nsol;Astro\nmar;Agua');
  expect(said(accepted)).toBe('sol=Astro|mar=Agua');
  expect(accepted.leftOut).toMatchObject([{ row: 1, why: { reason: 'word-character' } }]);
});

test('takes 10,000 entries, and no more', () => {
  const words = lexicon.accepted(7).slice(0, 10_001);
  const refusal = { refusal: { reason: 'too-many-entries' } };
  for (const joint of ['\n', ', ', '\tclue\n', '\nIts clue\n\n']) {
    expect(read(words.slice(1).join(joint)).accepted.entries).toHaveLength(10_000);
  }
  for (const text of [words.join('\n'), 'sol\n'.repeat(1e6), 'sol,'.repeat(1e6)]) {
    expect(read(text)).toEqual(refusal);
  }
});

test('one word on 6,000 rows is one entry, whose clue is marked as cut', () => {
  const rows = Array.from({ length: 6000 }, (_, row) => `sol\tpista ${row}`);
  const { entries, leftOut } = read(rows.join('\n')).accepted;
  expect(entries).toMatchObject([{ written: 'sol', clue: expect.stringMatching(/^.{1000}…$/) }]);
  expect(leftOut).toHaveLength(5999);
});

describe('a word with no clue', () => {
  const start = (word) => lexicon.entry(word).definition.slice(0, 12);
  test.each([
    ['tuvo', 'tener', '(él, ella o usted, pretérito perfecto simple).'],
    ['hubo', 'haber', 'pretérito perfecto simple).'],
    ['había', 'haber', 'pretérito imperfecto).'],
    ['tenido', 'tener', '(participio).'],
    ['los lápices', 'lápiz', '(en plural).'],
    ['contenta', 'contento', '(en femenino).'],
  ])('«%s» gets one that fits the form', (written, word, note) => {
    const clue = ourClue(written, lexicon);
    expect(clue.startsWith(start(word))).toBe(true);
    expect(clue.endsWith(note)).toBe(true);
    expect(withGaps(clue, written, withForms({ written, clue }, lexicon).forms)).toContain(note);
  });

  test('gets the sense of its article, and a name gets none', () => {
    const senseWith = (article) =>
      lexicon.entry('cura').senses.find((sense) => sense.article === article);
    expect(ourClue('el cura', lexicon)).toBe(senseWith('el').definition);
    expect(ourClue('la cura', lexicon)).toBe(senseWith('la').definition);
    expect(['Valencia', 'Suiza', 'xoxal'].map((word) => ourClue(word, lexicon))).toEqual([
      null,
      null,
      null,
    ]);
  });
});

test.each([
  ['a control character inside a word', 'sol\n/b>\0</b>ola, ¿qué tal?'],
  [
    'a capital that decides what is played',
    'Hospital,# # #, # # hospital\nPor supuesto, mamá\nSol\nMar',
  ],
])('every entry can still be played with %s', (_, text) => {
  checkReading({ text, choices: { cards: 'line', fields: 'none' } });
});

test('whatever is done to a list, its reading can be shown and saved', () => {
  for (let seed = 0; seed < 400; seed++) checkReading(mangledList(seed, 2000));
});
