import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playableEntries } from '../../../src/core/lists/list-round';
import { paperWords } from '../../../src/core/paper/paper-word';
import { lexicon } from '../../support/context';
import { portionsOf } from '../../../src/core/paper/dealing';
import { SHEET_KINDS } from '../../../src/core/paper/options';
import { glossaryList, sheetOf } from '../../support/paper';
import { accountedFor, lists, seeds, writtenIn } from './arbitraries';

const questionsOf = (list) => sheetOf(list, { kind: 'exam' }).exercises?.versions[0] ?? [];

test.for(SHEET_KINDS)('a seed always deals the same %s, and another seed another', (kind) => {
  const list = glossaryList(12);
  expect(sheetOf(list, { kind, seed: 7 })).toEqual(sheetOf(list, { kind, seed: 7 }));
  expect(sheetOf(list, { kind, seed: 8 })).not.toEqual(sheetOf(list, { kind, seed: 7 }));
});

test('in «Unir», the answers lead each word to its own clue, which never faces it', () => {
  const property = fc.property(lists, seeds, (list, seed) => {
    const sheet = sheetOf(list, { kind: 'matching', seed });
    const entries = playableEntries(
      list.map((entry, at) => (entry.written ? entry : { written: entry, clue: `Pista ${at}` })),
    );
    const clueOf = new Map(
      paperWords(entries, entries, lexicon).map(({ written, clue }) => [written, clue]),
    );
    const groups = sheet.exercises?.groups ?? [];
    for (const { words, clues } of groups) {
      expect(words.length).toBeLessThanOrEqual(10);
      expect(words.length).toBeGreaterThan(1);
      expect(words.map(({ written }) => clueOf.get(written)).sort()).toEqual([...clues].sort());
      words.forEach(({ written, answers }, at) => {
        expect(answers).toEqual([clues.indexOf(clueOf.get(written))]);
        expect(answers).not.toContain(at);
      });
    }
    const words = groups.flatMap((group) => group.words);
    expect(words.map(({ number }) => number)).toEqual(words.map((_, at) => at + 1));
    expect(accountedFor(sheet, words)).toEqual(writtenIn(list));
  });
  fc.assert(property, { numRuns: 40 });
}, 60_000);

test('both versions of an exam ask for every word, and no answer can be copied by its number', () => {
  const property = fc.property(lists, seeds, (list, seed) => {
    const [a, b] = sheetOf(list, { kind: 'exam', seed }).exercises.versions;
    expect([writtenIn(a), writtenIn(b)]).toEqual([writtenIn(list), writtenIn(list)]);
    expect(a.filter(({ written }, at) => written === b[at].written)).toHaveLength(
      list.length === 1 ? 1 : 0,
    );
  });
  fc.assert(property, { numRuns: 40 });
}, 60_000);

test.for([
  ['el perro', 'El PERRO ladra, y los perros muerden', 'El ____ ladra, y los ____ muerden'],
  ['tener', 'Ayer tuvo fiebre', 'Ayer ____ fiebre'],
  ['camión', 'Un camion grande', 'Un ____ grande'],
  ['papa', 'La come papá', 'La come ____'],
  ['casado/-a', 'Ana está casada', 'Ana está ____'],
  ['coche / carro', 'En México hay carros', 'En México hay ____'],
  ['echar de menos', 'Te echo de menos', 'Te ____'],
  ['sol', 'Sale solo de día', 'Sale solo de día'],
])('the clue of «%s» does not say it', ([written, clue, printed]) => {
  expect(questionsOf([{ written, clue }])[0].clue).toBe(printed);
});

describe('a clue that names another answer', () => {
  const listOf = (clues) => Object.entries(clues).map(([written, clue]) => ({ written, clue }));
  const FARM = listOf({
    'la vaca': 'Da leche',
    ternero: 'Cría de las VACAS',
    establo: 'Casa del ganado',
  });
  const find = (words, written) => words.find((word) => word.written === written);

  test('each version of an exam has its own number in its place', () => {
    for (const words of sheetOf(FARM, { kind: 'exam' }).exercises.versions) {
      const number = words.indexOf(find(words, 'la vaca')) + 1;
      expect(find(words, 'ternero').clue).toBe(`Cría de las [respuesta ${number}]`);
    }
  });

  test('the teacher may allow it', () => {
    const { exercises, namedAnswers } = sheetOf(FARM, { kind: 'exam', hidesAnswers: false });
    expect(find(exercises.versions[0], 'ternero').clue).toBe('Cría de las VACAS');
    expect(namedAnswers).toBe('shown');
  });

  test('a puzzle keeps its clues whole, and so does an exam in which one names several answers', () => {
    const [{ words }] = sheetOf(FARM, { kind: 'crossword' }).exercises.grids;
    expect(find(words, 'ternero').clue).toBe('Cría de las VACAS');
    const milking = { written: 'ordeñar', clue: 'Se hace a la vaca en el establo' };
    expect(find(questionsOf([...FARM, milking]), 'ordeñar').clue).toBe(milking.clue);
  });

  test('a crossword says which way it runs', () => {
    const [{ words }] = sheetOf(FARM, { kind: 'crossword', hidesAnswers: true }).exercises.grids;
    const { number, isAcross } = find(words, 'la vaca');
    expect(find(words, 'ternero').clue).toBe(
      `Cría de las [respuesta ${number} ${isAcross ? 'horizontal' : 'vertical'}]`,
    );
  });

  test('an answer in another grid is named with its grid', () => {
    const list = [
      FARM[0],
      ...glossaryList(39).map(({ written }) => ({ written, clue: 'Como la vaca' })),
    ];
    const { grids } = sheetOf(list, {
      kind: 'word-search',
      isByClues: true,
      hidesAnswers: true,
    }).exercises;
    const own = grids.findIndex(({ words }) => find(words, 'la vaca'));
    const number = grids[own].words.indexOf(find(grids[own].words, 'la vaca')) + 1;
    expect(grids[1 - own].words[0].clue).toBe(
      `Como la [respuesta ${number} de la sopa ${own + 1}]`,
    );
  });

  test('a phrase is one answer, and a place is no word of the clue', () => {
    const [words] = sheetOf(
      listOf({
        mar: 'Agua salada',
        'estrella de mar': 'Tiene cinco brazos',
        respuesta: 'Sigue a la pregunta',
        erizo: 'Pariente de la estrella de mar, y no una respuesta',
      }),
      { kind: 'exam', hidesAnswers: true },
    ).exercises.versions;
    expect(find(words, 'erizo').clue).toMatch(
      /^Pariente de la \[respuesta \d\], y no una \[respuesta \d\]$/,
    );
  });

  test.for([
    [{ para: 'Indica el fin', silla: 'Sirve para sentarse' }],
    [{ ser: 'Existir', silla: 'Es un asiento' }],
    [{ 'la red': 'net', rojo: 'red', comer: 'to eat', venir: 'to come' }],
  ])('%j tells nothing, and is printed as it is', ([clues]) => {
    expect(
      Object.fromEntries(questionsOf(listOf(clues)).map(({ written, clue }) => [written, clue])),
    ).toEqual(clues);
  });

  test('of clues that only point at each other, one word is left out and named', () => {
    const list = listOf({ frío: 'Lo contrario de caliente', caliente: 'Lo contrario de frío' });
    const { exercises, leftOut } = sheetOf(list, { kind: 'exam' });
    expect(leftOut).toEqual([{ reason: 'circular', entries: ['frío'] }]);
    expect(exercises.versions[0]).toMatchObject([list[1]]);
    expect(sheetOf(list, { kind: 'matching' }).leftOut).toEqual([]);
  });
});

test('an entry with no clue is named and left out, unless the sheet needs no clues', () => {
  const list = [
    'casa',
    'sal',
    { written: 'el asa', clue: '' },
    { written: 'mesa', clue: '¡Mesas!' },
  ];
  for (const kind of SHEET_KINDS) {
    const { leftOut } = sheetOf(list, { kind, isByClues: true });
    expect(leftOut).toEqual([{ reason: 'no-clue', entries: ['el asa', 'mesa'] }]);
  }
  expect(sheetOf(list, { kind: 'word-search' }).leftOut).toEqual([]);
  expect(sheetOf(list.slice(2), { kind: 'exam' }).exercises).toBeNull();
});

test('a clue that names a close relative of its word is printed only when the teacher allows it', () => {
  const list = [{ written: 'alemán', clue: 'De Alemania' }, 'tren'];
  const examOf = (allowsRelatives) => sheetOf(list, { kind: 'exam', allowsRelatives });
  expect(examOf(false).leftOut).toEqual([{ reason: 'relative', entries: ['alemán'] }]);
  expect(examOf(true).exercises.versions[0].map(({ clue }) => clue)).toContain('De Alemania');
});

test('a long clue is printed whole or named, and never cut', () => {
  const list = [
    { written: 'casa', clue: 'hogar'.repeat(200) },
    { written: 'sal', clue: 'x'.repeat(1001) },
  ];
  const { exercises, leftOut } = sheetOf(list, { kind: 'exam' });
  expect(exercises.versions[0].map(({ clue }) => clue)).toEqual([list[0].clue]);
  expect(leftOut).toEqual([{ reason: 'clue-long', entries: ['sal'] }]);
});

test('the answers allow either of two words with one clue', () => {
  const list = [{ written: 'el coche', clue: 'Car' }, { written: 'el auto', clue: 'car.' }, 'tren'];
  const others = Object.fromEntries(questionsOf(list).map((word) => [word.written, word.others]));
  expect(others).toEqual({ 'el coche': ['el auto'], 'el auto': ['el coche'], tren: [] });
  const [{ words }] = sheetOf(list, { kind: 'matching' }).exercises.groups;
  expect(words.map(({ answers }) => answers.length).sort()).toEqual([1, 2, 2]);
});

test('portions cover a list once, evenly and within the limit', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12_000 }), (count) => {
      const portions = portionsOf(count, 200);
      expect([...portions.map(({ start }) => start), count]).toEqual([
        0,
        ...portions.map(({ end }) => end),
      ]);
      const sizes = portions.map(({ start, end }) => end - start);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.min(200, Math.min(...sizes) + 1));
    }),
  );
});

test('a list of 10,000 is printed 100 at a time', () => {
  const list = glossaryList(10_000);
  const sheet = sheetOf(list, { kind: 'exam', portion: 999 });
  expect([sheet.portions.length, sheet.portion]).toEqual([100, 99]);
  expect(accountedFor(sheet, sheet.exercises.versions[0])).toEqual(writtenIn(list.slice(9900)));
}, 60_000);
