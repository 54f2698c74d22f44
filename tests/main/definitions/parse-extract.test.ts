import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseExtract } from '../../../src/main/definitions/parse-extract';
import { readReply } from '../../../src/main/definitions/read-reply';
import { syntheticExtract } from '../../support/wikcionario-server';

// Every extract here is synthetic.
const firstSense = (heading, ...lines) =>
  parseExtract(['== Español ==', `=== ${heading} ===`, '1', ...lines].join('\n'))[0].senses[0];

test('reads the Spanish parts of speech and their senses, without the noise', () => {
  const sections = parseExtract(syntheticExtract('mesa'));
  expect(
    sections.map(({ partOfSpeech, senses }) => [partOfSpeech, senses.map(({ number }) => number)]),
  ).toEqual([
    ['Sustantivo femenino', [1, 2, 3]],
    ['Forma verbal', [1]],
  ]);
  expect(sections[0].senses[0]).toEqual({
    number: 1,
    field: 'Geografía',
    text: 'Primera acepción de prueba de mesa.',
    notes: [{ label: 'Sinónimos', text: 'muestra, ensayo.' }],
    coarse: false,
    formOf: null,
  });
  expect(sections[0].senses.map(({ coarse }) => coarse)).toEqual([false, false, true]);
});

test('a page with no Spanish section has no senses', () => {
  expect(parseExtract('== Inglés ==\n=== Sustantivo ===\n1\nOtra cosa.')).toEqual([]);
});

test.each([
  '24 horas seguidas.',
  'Gas de fórmula CO2, o bien H2O.',
  'Dicho de un color: muy vivo.',
])('%j is kept whole', (text) => {
  expect(firstSense('Adjetivo', text).text).toBe(text);
});

test.each([
  ['Forma sustantiva', 'Forma del plural de árbol.', 'árbol'],
  ['Forma verbal', 'Segunda persona del imperativo afirmativo de lavar o de lavarse.', 'lavar'],
  ['Forma verbal', 'Participio de romper (irregular).', 'romper'],
  ['Sustantivo masculino', 'Trozo de madera.', null],
])('%s «%s» leads to %s', (heading, text, form) => {
  expect(firstSense(heading, text).formOf).toBe(form);
});

test.each([
  ['vulgar', true],
  ['despectivo.', true],
  ['se considera ofensivo', true],
  ['coloquial', false],
])('«Uso: %s» is folded away: %s', (usage, coarse) => {
  expect(firstSense('Adjetivo', 'Algo.', `Uso: ${usage}`).coarse).toBe(coarse);
});

test('any jumble of lines gives well-formed senses', () => {
  const line = fc.oneof(
    fc.constantFrom(...syntheticExtract('mesa').split('\n')),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(line, { size: 'medium' }), (lines) => {
      const senses = parseExtract(
        ['== Español ==', '=== Verbo ===', '1', 'Algo.', ...lines].join('\n'),
      ).flatMap((section) => section.senses);
      expect(senses.length).toBeGreaterThan(0);
      expect(
        senses.every(({ number, text }) => Number.isInteger(number) && text.trim() !== ''),
      ).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test('any reply is a page or a failure', () => {
  const holding = (page) => JSON.stringify({ query: { pages: { 1: page } } });
  const reply = fc.oneof(
    fc.oneof(fc.string(), fc.json(), fc.jsonValue().map(holding)).map((body) => ({ body })),
    fc
      .record({ title: fc.string(), extract: fc.string({ unit: 'binary' }) })
      .map((page) => ({ page, body: holding({ ...page, ns: 0 }) })),
  );
  let pages = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(200, 404, 429, 503),
      fc.option(fc.string()),
      reply,
      (status, retryAfter, { page, body }) => {
        const result = readReply(status, retryAfter, body);
        if (page && status === 200) {
          pages++;
          expect(result).toEqual({ page });
        } else {
          expect(result.failure.reason).toMatch(/^(malformed|cut|server|throttled)$/);
        }
      },
    ),
    { numRuns: 1000 },
  );
  expect(pages).toBeGreaterThan(50);
});

const sensesOf = (...lines) =>
  parseExtract(['== Español ==', '=== Sustantivo ===', ...lines].join('\n'))[0].senses;

test('lettered senses are all kept, each with its own notes', () => {
  const senses = sensesOf(
    ...['3 Lingüística', 'a', 'Primer matiz.', 'Ámbito: Chile', 'b Fonética', 'Segundo matiz.'],
    ...['4', 'Con dos usos:', 'a', 'Uno fino.', 'b', 'Otro feo.', 'Uso: vulgar'],
    ...['5', 'Uso: malsonante', 'a', 'Feo por herencia.'],
  );
  expect(senses).toMatchObject([
    {
      number: 3,
      letter: 'a',
      field: 'Lingüística',
      text: 'Primer matiz.',
      notes: [{ text: 'Chile' }],
    },
    { number: 3, letter: 'b', field: 'Fonética', text: 'Segundo matiz.', notes: [] },
    { number: 4, text: 'Con dos usos:', coarse: false },
    { number: 4, letter: 'a', text: 'Uno fino.', coarse: false },
    { number: 4, letter: 'b', text: 'Otro feo.', coarse: true },
    { number: 5, letter: 'a', coarse: true },
  ]);
});

test('a sense or a note that goes on for another line is whole', () => {
  expect(
    firstSense(
      'Verbo',
      ...['Empieza aquí', 'Dicho de algo: sigue aquí.', 'Ejemplo:', 'Una frase de prueba.'],
      ...['Relacionados: nada.', 'tampoco esto.', 'Hiperónimo: cosa.'],
    ),
  ).toMatchObject({
    text: 'Empieza aquí Dicho de algo: sigue aquí.',
    notes: [{ label: 'Ejemplo', text: 'Una frase de prueba.' }],
  });
});

test.each([
  ['Cierta cosa [definición imprecisa].', 'Cierta cosa.'],
  ['Cierta cosa.[aclaración requerida].', 'Cierta cosa.'],
  ['Cierta cosa[nota 2] de allí [¿dónde?].', 'Cierta cosa de allí.'],
  ['Plaza1 con fuego2,3 o un as1.', 'Plaza con fuego o un as.'],
  ...['Finca de 3 km2.', 'Se mide en cm3 o m/s2.', 'Unos 9 pies2.', 'Sal de fórmula CaCl2.']
    .concat('Gas Cl2.', 'Archivo mp3.', 'Llevar [algo] lejos.')
    .map((text) => [text, text]),
])('%j reads %j', (line, text) => {
  expect(firstSense('Sustantivo', line).text).toBe(text);
});

test.each([
  ['Variante de zumo.', 'zumo'],
  ['Variante poco usada de sustancia (materia).', 'sustancia'],
  ['Grafía obsoleta de mujer.', 'mujer'],
  ['Diminutivo de gato1.', 'gato'],
  ['Véase pícnic.', 'pícnic'],
  ['Forma de hablar.', null],
  ['Variante de un juego de cartas.', null],
])('«%s» points to %s', (text, word) => {
  expect(firstSense('Sustantivo', text).formOf).toBe(word);
});

test.each(['Numeral', 'Partícula', 'Expresión', 'Sigla', 'Abreviatura', 'Prefijo', 'Letra'])(
  'the heading %s holds senses',
  (heading) => {
    expect(firstSense(heading, 'Algo.').text).toBe('Algo.');
  },
);

test.each([
  [['1 Anatomía', 'Pene.', 'Uso: coloquial'], true],
  [['1', 'Órgano sexual de la mujer.', 'Uso: coloquial'], true],
  [['1', 'Tener relaciones sexuales.'], true],
  [['1', 'Las nalgas.', 'Uso: coloquial'], true],
  [['1', 'Hombre homosexual.', 'Uso: jerga'], true],
  [['1', 'Cierta parte.', 'Sinónimos: vulva.'], true],
  [['1 Botánica', 'Órgano sexual de una flor.'], false],
  [['1', 'Parte de la silla donde van las nalgas.'], false],
  [['1', 'Pena del año pasado; falso piano.', 'Uso: coloquial'], false],
])('%j is folded by its wording: %s', (lines, coarse) => {
  expect(sensesOf(...lines)[0].coarse).toBe(coarse);
});
