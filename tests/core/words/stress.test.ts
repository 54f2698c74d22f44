import { expect, test } from 'vitest';
import { fold } from '../../../src/core/words/letters';
import { WORD_LENGTHS } from '../../../src/core/words/lexicon';
import { tildeRules } from '../../../src/core/words/stress';
import { lexicon } from '../../support/context';

const rulesOf = (word) => tildeRules(lexicon.entry(word).syllables);

test.each([
  ['cañón', 'aguda'],
  ['avión', 'aguda'],
  ['bonsái', 'aguda'],
  ['esquí', 'aguda'],
  ['peatón', 'aguda'],
  ['árbol', 'llana'],
  ['bíceps', 'llana'],
  ['huésped', 'llana'],
  ['béisbol', 'llana'],
  ['héroe', 'esdrújula'],
  ['aéreo', 'esdrújula'],
  ['química', 'esdrújula'],
  ['tráquea', 'esdrújula'],
  ['bahía', 'hiato'],
  ['freír', 'hiato'],
  ['flúor', 'hiato'],
  ['egoísmo', 'hiato'],
  ['cigüeña', 'diéresis'],
])('%s is written so as a case of «%s»', (word, rule) => {
  expect(rulesOf(word)).toEqual([rule]);
});

test('a word with two marks has two rules, and one with none has none', () => {
  expect(tildeRules({ parts: ['lin', 'güís', 'ti', 'ca'], stressed: 1 })).toEqual([
    'esdrújula',
    'diéresis',
  ]);
  expect(rulesOf('perro')).toEqual([]);
});

/** Counted from the letters alone, so that it checks the dictionary's syllables too. */
function syllablesAfterTilde(word) {
  const tail = word.replace(/(?<=[qg])u(?=[eiéí])/g, '').replace(/^.*[áéíóú](h?[iu])?/, '');
  const groups = tail.match(/[aeiouü]+/g) ?? [];
  return groups.reduce((sum, group) => sum + (group.match(/[aeo]/g)?.length ?? 1), 0);
}

const ENDS_LIKE_AN_AGUDA = /[aeiou][ns]?$/;
const HOLDS = {
  aguda: (word) => syllablesAfterTilde(word) === 0 && ENDS_LIKE_AN_AGUDA.test(fold(word)),
  llana: (word) => syllablesAfterTilde(word) === 1 && !ENDS_LIKE_AN_AGUDA.test(fold(word)),
  esdrújula: (word) => syllablesAfterTilde(word) === 2,
  hiato: (word) => /[aeo]-h?[íú]|[íú]-h?[aeo]/.test(lexicon.entry(word).syllables.parts.join('-')),
  diéresis: (word) => /gü[eiéí]/.test(word),
};

test('what the ending says of each secret with a tilde is true of it', () => {
  const words = WORD_LENGTHS.flatMap((length) => lexicon.secrets(length))
    .map(({ word }) => word)
    .filter((word) => word !== fold(word));
  expect(words.length).toBeGreaterThan(500);
  const isExplained = (word) =>
    rulesOf(word).length === word.match(/[áéíóúü]/g).length &&
    rulesOf(word).every((rule) => HOLDS[rule](word));
  expect(words.filter((word) => !isExplained(word))).toEqual([]);
});
