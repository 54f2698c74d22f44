import { expect, test } from 'vitest';
import { fold, lettersIn, normalize } from '../../../src/core/words/letters';

test('folding drops tildes and diaereses and keeps Ñ', () => {
  expect(fold(normalize('PINGÜINO CAÑÓN áéíú'))).toBe('pinguino cañon aeiu');
});

test('a letter and its combining mark are one letter', () => {
  expect(lettersIn('n\u0303a\u0301')).toEqual(['ñ', 'á']);
});

test('only Spanish letters are taken from typed text', () => {
  expect(lettersIn('A1 ç-ß😀Ñ´')).toEqual(['a', 'ñ']);
});
