import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences } from '../../../src/core/asking/differences';
import { judge } from '../../../src/core/asking/judge';
import { clueQuestion } from '../../../src/core/asking/question';
import { wordOf } from '../../../src/core/lists/played-form';
import { slipText } from '../../../src/renderer/text/asking';
import { lexicon } from '../../support/context';

const wantedOf = (written, more = {}) =>
  clueQuestion({ word: wordOf(written), written, clue: '', ...more }).wanted;
const judged = (written, typed, more = {}) =>
  judge(typed, wantedOf(written, more), { tildes: 'count', lexicon });

test.each([
  ['barco', '  BARCO. ', 'right'],
  ['piña', 'la pin\u0303a', 'right'],
  ['la piña', 'piña', 'right'],
  ['casado/-a', 'casado/-a', 'right'],
  ['casado/-a', 'casada', 'right'],
  ['casado/-a', 'a', 'other-word'],
  ['el profesor/a', 'la profesora', 'right'],
  ['conocer (zc)', 'conocer (zc)', 'right'],
  ['conocer (zc)', 'zc', 'wrong'],
  ['el/la estudiante', 'la estudiante', 'right'],
  ['coche / carro', 'carro', 'right'],
  ['sí, por favor', 'Sí por favor', 'right'],
  ['vídeo', 'video', 'right'],
  ['hierba', 'la yerba', 'right'],
  ['árbol', 'arbol', 'tilde'],
  ['sábana', 'sabana', 'tilde'],
  ['jirafa', 'girafa', 'slip'],
  ['tuvo', 'tubo', 'slip'],
  ['caña', 'cana', 'slip'],
  ['a ver', 'haber', 'slip'],
  ['barco', 'bacro', 'slip'],
  ['comer', 'comimos', 'other-form'],
  ['barco', 'banco', 'other-word'],
  ['barco', 'xyzzy', 'wrong'],
  ['barco', ' ¿? ', 'empty'],
])('«%s» answered «%s» is %s', (written, typed, kind) => {
  expect(judged(written, typed)).toMatchObject({ kind, passes: kind === 'right' });
});

test('a tilde counts or is only pointed out, and an ñ is a letter either way', () => {
  const lenient = (typed, answer) => judge(typed, { answer }, { tildes: 'point-out' });
  expect(lenient('arbol', 'árbol')).toMatchObject({ kind: 'tilde', passes: true });
  expect(lenient('nino', 'niño')).toMatchObject({ kind: 'slip', passes: false });
});

test('the form in the gap is right, and another word with the same clue also fits', () => {
  expect(judged('lápiz', 'lápices', { forms: ['lápices'] }).kind).toBe('right');
  expect(judged('sacar fotos', 'fotos', { forms: ['fotos'] }).passes).toBe(false);
  expect(judged('coche', 'el auto', { others: ['auto'] }).kind).toBe('also-fits');
});

test('a wrong article passes, and is pointed out', () => {
  expect(judged('el problema', 'la problema')).toMatchObject({ passes: true, article: 'el' });
  expect(judged('el problema', 'un problema').article).toBeNull();
});

test.each([
  ['jirafa', 'girafa', 'Va «j» donde pusiste «g».'],
  ['árbol', 'arbol', 'Lleva tilde en la «a».'],
  ['examen', 'exámen', 'Sobra la tilde de la «a».'],
  ['pingüino', 'pinguino', 'Lleva diéresis en la «u».'],
  ['huevo', 'uebo', 'Falta una «h». Va «v» donde pusiste «b».'],
  ['lluvia', 'yuvia', 'Va «ll» donde pusiste «y».'],
  ['por qué', 'porqué', 'Se escribe separado.'],
])('«%s» written «%s» is told «%s»', (written, typed, told) => {
  expect(slipText(judged(written, typed).marks)).toBe(told);
});

test('the marks spell both words', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aábñn '), maxLength: 8 });
  fc.assert(
    fc.property(word, word, (typed, wanted) => {
      const marks = differences(typed, wanted);
      expect(marks.map((mark) => mark.typed).join('')).toBe(typed);
      expect(marks.map((mark) => mark.wanted).join('')).toBe(wanted);
      expect(marks.every(({ kind }) => kind === 'same')).toBe(typed === wanted);
    }),
  );
});
