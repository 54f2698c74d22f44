import { expect, test } from 'vitest';
import { consult } from '../../../src/core/words/consult';
import { explain } from '../../../src/core/words/explain';
import { fold } from '../../../src/core/words/letters';
import { readingText } from '../../../src/renderer/text/verbs';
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

test.each(
  'encender corregir desayunar prohibir obedecer quejarse metáfora elote jitomate alberca gracias levantarse'.split(
    ' ',
  ),
)('%s has an entry of its own', (word) => {
  expect(ask(fold(word)).entries[0]).toMatchObject({ word, way: null });
});

test('each gender of a word is a sense, with its own article', () => {
  const [{ senses }] = ask('cura').entries;
  expect(senses.map(({ article }) => article).sort()).toEqual(['el', 'la']);
  expect(senses.find(({ article }) => article === 'el').definition).toMatch(/sacerdote/i);
});

test.each([
  ['tuve', 'tuve: yo, pretérito perfecto simple de tener'],
  ['tenés', 'tenés: vos, presente de tener'],
  ['queres', 'querés: vos, presente de querer'],
  ['predecirá', 'predecirá: él, ella o usted, futuro de predecir'],
  ['reid', 'reíd: vosotros, imperativo de reír'],
  ['freid', 'freíd: vosotros, imperativo de freír'],
  ['olais', 'oláis: vosotros, presente de subjuntivo de oler'],
  ['tuviéreis', 'tuviereis: vosotros, futuro de subjuntivo de tener'],
  ['vístete', 'vístete: tú, imperativo de vestirse'],
  ['sientate', 'siéntate: tú, imperativo de sentarse'],
  ['detente', 'detente: tú, imperativo de detenerse'],
  ['vete', 'vete: tú, imperativo de irse'],
  ['vamonos', 'vámonos: nosotros, imperativo de irse'],
  ['tómate', 'tómate: tú, imperativo de tomarse'],
  ['dimelo', 'dímelo: tú, imperativo de decir, con «me» y «lo»'],
  ['me quejo', 'me quejo: yo, presente de quejarse'],
  [
    'quejamos',
    'quejamos: nosotros, presente; o nosotros, pretérito perfecto simple de quejarse, si va con su pronombre',
  ],
  ['me ducho', 'me ducho: yo, presente de ducharse'],
  ['me gusta', 'me gusta: él, ella o usted, presente de gustar, con «me»'],
  ['He comido', 'he comido: yo, pretérito perfecto compuesto de comer'],
  ['nos hemos quejado', 'nos hemos quejado: nosotros, pretérito perfecto compuesto de quejarse'],
  ['¡No te vayas!', 'te vayas: tú, presente de subjuntivo de irse'],
])('%s says what it is: %s', (text, said) => {
  const { way } = ask(text).entries[0];
  expect(`${way.spelling}: ${readingText(way)}`).toBe(said);
});

test.each(['probar', 'probarse', 'quejar'])(
  '%s is not called another verb’s infinitive',
  (text) => {
    const verbs = ask(text).entries.filter(({ word }) => /^(probar|quejar)(se)?$/.test(word));
    expect(wordsOf({ entries: verbs })).toContain(text.replace(/(se)?$/, 'se'));
    expect(verbs.flatMap(({ way }) => way ?? [])).toEqual([]);
  },
);

test.each([
  ['sin embargo', 'sin embargo'],
  ['Sin  embargo,', 'sin embargo'],
  ['echar de men', 'echar de menos'],
  ['te echo de menos', 'echar de menos'],
  ['se ha dado cuenta', 'darse cuenta'],
  ['a traves de', 'a través de'],
  ['repente', 'de repente'],
])('%j finds the phrase %s', (text, phrase) => {
  expect(wordsOf(ask(text))).toContain(phrase);
});

test('a search stops at a screenful of senses, and a higher limit shows more', () => {
  const few = ask('ha', { limit: 5 });
  const before = few.entries.slice(0, -1).flatMap(({ senses }) => senses);
  expect([before.length < 5, few.hasMore]).toEqual([true, true]);
  expect(ask('ha', { limit: 15 }).entries.length).toBeGreaterThan(few.entries.length);
});

test('words that make no phrase are looked up one by one', () => {
  const findings = ask('perros verdes');
  expect([findings.isWordByWord, wordsOf(findings)]).toEqual([true, ['perro', 'verde']]);
});

test('English is searched only when it is asked for, and after a Spanish word', () => {
  expect(wordsOf(ask('dog'))).not.toContain('perro');
  expect(ask('Dog', { english: true }).entries[0]).toMatchObject({
    word: 'perro',
    way: { by: 'english' },
  });
  expect(wordsOf(ask('to eat', { english: true }))[0]).toBe('comer');
  expect(wordsOf(ask('red', { english: true })).slice(0, 2)).toEqual(['red', 'rojo']);
});

test.each([
  ['dotor', 'doctor'],
  ['nino', 'niño'],
])('for %s the common word comes first, once', (text, meant) => {
  const findings = ask(text);
  expect(wordsOf(findings)[0]).toBe(meant);
  expect([...wordsOf(findings).slice(1), ...findings.offers]).not.toContain(meant);
});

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
