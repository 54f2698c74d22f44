import { expect, test } from 'vitest';
import { composed, readLetters, standIn } from '../../../src/core/typing/spanish-keys';

test.each([
  ["'", 'a', 'á'],
  ["'", 'O', 'Ó'],
  ['`', 'o', 'ó'],
  ['"', 'u', 'ü'],
  ['~', 'n', 'ñ'],
  ["'", 'n', null],
  ['"', 'a', null],
  ['', 'a', null],
  ['b', 'a', null],
])('%s and then %s compose %s', (before, key, letter) => {
  expect(composed(before, key)).toBe(letter);
});

test('the semicolon stands in for Ñ', () => {
  expect([...'se;or'].map(standIn).join('')).toBe('señor');
});

test.each([
  ['LIMòN', { letters: 'limón' }],
  ['PINGÜINO', { letters: 'pingüino' }],
  [' «Nin\u0303o».\n', { letters: 'niño' }],
  ['ф', { reason: 'other-alphabet' }],
  ['λ', { reason: 'other-alphabet' }],
  ['barça', { reason: 'not-spanish', character: 'ç' }],
  ['7', { reason: 'not-a-letter' }],
  ['a'.repeat(201), { reason: 'too-long' }],
])('the text %s is read', (text, read) => {
  expect(readLetters(text)).toEqual(read);
});
