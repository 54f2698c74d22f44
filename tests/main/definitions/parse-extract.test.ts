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
          expect(result.failure.reason).toMatch(/^(malformed|server|throttled)$/);
        }
      },
    ),
    { numRuns: 1000 },
  );
  expect(pages).toBeGreaterThan(50);
});
