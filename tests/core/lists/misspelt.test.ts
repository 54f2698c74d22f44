import { expect, test } from 'vitest';
import { misspeltIn } from '../../../src/core/lists/misspelt';
import { lexicon } from '../../support/context';

test.each([
  ['lapiz', 'lápiz'],
  ['el camion (m.)', 'el camión (m.)'],
  ['exámen', 'examen'],
  ['cigueña', 'cigüeña'],
  ['girafa', 'jirafa'],
  ['tocar el violin', 'tocar el violín'],
  ['Tambien', 'También'],
])('«%s» is doubted, and «%s» offered', (written, meant) => {
  expect(misspeltIn([written], lexicon)).toEqual([{ written, meant }]);
});

test('forms, names, phrases and words that no dictionary has are left alone', () => {
  const entries = `papa, papá, tuvo, tubo, había, dímelo, dame, vete, irse, echar de menos, Madrid,
    Ximena, México, casado/-a, conocer (zc), el kuzú, xoxal, teórico-práctico`.split(/,\s+/);
  expect(misspeltIn(entries, lexicon)).toEqual([]);
});

test('no word of the glossary is doubted', () => {
  expect(misspeltIn(lexicon.byUse(), lexicon)).toEqual([]);
});
