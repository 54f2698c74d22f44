import { expect, test } from 'vitest';
import { consult } from '../../../src/core/words/consult';
import { explain } from '../../../src/core/words/explain';
import { lexicon } from '../../support/context';

const ask = (text, others = {}) =>
  consult({ text, level: null, topic: null, limit: 10, ...others }, lexicon);
const wordsOf = ({ entries }) => entries.map(({ word }) => word);

test.each([
  ['tuvieron', 'tener', 'tuvieron'],
  ['ojos', 'ojo', 'ojos'],
  ['porque', 'porque', null],
  ['ALBANIL', 'albañil', null],
  [' ¿Camion? ', 'camión', null],
  ['camio\u0301n', 'camión', null],
  ['camiòn', 'camión', null],
  ['el agua', 'agua', null],
  ['hazlo', 'hacer', 'hazlo'],
  ['maripo', 'mariposa', null],
])('%j finds %s first', (text, word, foundAs) => {
  const [first] = ask(text).entries;
  expect([first.word, first.way?.spelling ?? null]).toEqual([word, foundAs]);
});

test.each([
  ['menta', 'menta', 'menta', 'mente'],
  ['escuela', 'escuela', 'escuela', 'escolar'],
  ['cerca', 'cerca', 'cerca', 'cerco'],
  ['suelo', 'suelo', 'suelo', 'solar'],
  ['cosas', 'cosas', 'cosa', 'coso'],
  ['casas', 'casas', 'casa', 'caso'],
  ['numero', 'número', 'número', 'numeroso'],
  ['pagina', 'página', 'página', 'pagar'],
  ['salio', 'salió', 'salir', 'sal'],
])(
  'a row of %s opens on %s and the entry of %s, and never %s',
  (played, spelling, first, never) => {
    const spellings = explain(played, lexicon);
    expect([spellings[0].word, wordsOf(spellings[0])[0]]).toEqual([spelling, first]);
    expect(spellings.flatMap(wordsOf)).not.toContain(never);
  },
);

test('an entry has its article, level and syllables', () => {
  expect(ask('agua').entries[0]).toMatchObject({
    article: 'el',
    level: 'básico',
    syllables: { parts: ['a', 'gua'], stressed: 0 },
  });
});

test('every link leads to another entry, and no sentence loses a character', () => {
  const { entries, total } = ask('', { topic: 'animales', level: 'avanzado', limit: 1000 });
  expect(entries).toHaveLength(total);
  const links = entries
    .flatMap(({ senses }) => senses)
    .flatMap(({ word, definition, example, definitionSpans, exampleSpans }) => {
      const spans = [...definitionSpans, ...exampleSpans];
      expect(spans.map(({ text }) => text).join('')).toBe(definition + example);
      return spans.flatMap(({ leadsTo }) => (leadsTo ? [[word, leadsTo]] : []));
    });
  expect(links.length).toBeGreaterThan(entries.length * 5);
  const isDead = ([own, word]) => [undefined, own].includes(wordsOf(explain(word, lexicon)[0])[0]);
  expect(links.filter(isDead)).toEqual([]);
});

test('a near miss offers spellings, and a known word does not', () => {
  expect(ask('jente').offers[0]).toBe('gente');
  expect(ask('maripsoa').offers).toContain('mariposa');
  expect(ask('casa').offers).toEqual([]);
});

test('a good word with no entry is told from no word, and from what is not Spanish', () => {
  expect(ask('conmiliton')).toMatchObject({
    entries: [],
    undefinedWords: [{ undefinedForms: [] }],
  });
  expect(ask('xxqqz')).toMatchObject({ word: 'xxqqz', entries: [], undefinedWords: [] });
  for (const text of ['r2d2', 'дом', '<b>x</b>', '?']) {
    expect(ask(text)).toMatchObject({ word: null, entries: [] });
  }
});

test('browsing keeps to the topic and level, a page at a time', () => {
  const page = ask('', { topic: 'comida', level: 'básico' });
  expect(page.entries.map(({ topic, level }) => [topic, level])).toEqual(
    Array(10).fill(['comida', 'básico']),
  );
  expect(page.hasMore).toBe(true);
  expect(ask('', { topic: 'comida', level: 'básico', limit: page.total }).hasMore).toBe(false);
});
