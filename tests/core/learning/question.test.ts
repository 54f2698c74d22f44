import { expect, test } from 'vitest';
import { advance, attemptAt, slotsOf } from '../../../src/core/learning/attempt';
import { GAP } from '../../../src/core/asking/gaps';
import { questionFor } from '../../../src/core/learning/question';
import { verdictText } from '../../../src/renderer/text/learning';
import { lexicon } from '../../support/context';

const ask = (word, ...trail) => questionFor(word, trail, lexicon);
const listed = (clue) => ({ type: 'listed', list: 'Tema 3', clue });

test.each([
  ['piña', 'La PIÑA y las piñas (pineapple)', 'La _ y las _ (pineapple)'],
  ['tener', 'to have: yo tengo, tú tienes', 'to have: yo _, tú _'],
  ['sacar fotos', 'Lo que hace quien saca una foto', 'Lo que hace quien _ una _'],
  ['familia', 'family', 'family'],
  ['sol', 'Un sol, dos soles; no es solo', 'Un _, dos _; no es solo'],
  ['casa', '<b>house</b>', '<b>house</b>'],
])('the clue of «%s» is asked without the word', (word, clue, shown) => {
  expect(ask(word, listed(clue)).prompt).toMatchObject({
    kind: 'clue',
    text: shown.replaceAll('_', GAP),
  });
});

test('without a clue it falls back on our definition, the note, and the letters', () => {
  expect(ask('animal', listed('Animal.')).prompt.kind).toBe('definition');
  expect(ask('comimos')).toMatchObject({ answer: 'comer', prompt: { kind: 'definition' } });
  expect(
    ask('tlapalería', { type: 'note', text: 'hardware store', replaces: [] }).prompt.text,
  ).toBe('hardware store');
  expect(ask('tlapalería').prompt).toMatchObject({ kind: 'letters', text: 'a a a e i l l p r t' });
  expect(ask('abcd').prompt.text).toBe('d c b a');
});

const play = (word, ...steps) =>
  steps.reduce(
    (attempt, step) =>
      advance(attempt, typeof step === 'string' ? { type: 'answer', text: step } : step, lexicon),
    attemptAt(ask(word, listed('123'))),
  );
const HINT = { type: 'hint' };

test.each([
  ['barco', ['  BARCO. '], 'right'],
  ['piña', ['la pin\u0303a'], 'right'],
  ['la paz', ['la  paz'], 'right'],
  ['sacar fotos', ['sacar fotos'], 'right'],
  ['barco', [HINT, 'barco'], 'helped'],
  ['limón', ['limon'], 'helped'],
  ['limón', ['limòn'], 'helped'],
  ['sábana', ['sabana'], 'helped'],
  ['albañil', ['albanil'], 'helped'],
  ['caña', ['cana'], undefined],
  ['barco', ['buque'], undefined],
  ['barco', ['buque', 'barco'], 'right'],
  ['barco', ['buque', 'balsa'], 'wrong'],
  ['barco', ['lancha'], 'wrong'],
  ['barco', ['varco', 'barco'], 'wrong'],
  ['barco', [' ¿? '], undefined],
  ['barco', [{ type: 'giveUp' }], 'wrong'],
])('«%s» answered with %j is graded %s', (word, steps, grade) => {
  expect(play(word, ...steps).outcome?.grade).toBe(grade);
});

test('another word earns the initial, and hints give every letter but the last', () => {
  const shown = (attempt) =>
    slotsOf(attempt)
      .map((slot) => slot ?? '_')
      .join('');
  expect(shown(play('barco'))).toBe('_____');
  expect(shown(play('barco', 'buque'))).toBe('b____');
  expect(shown(play('barco', 'buque', HINT))).toBe('ba___');
  expect(shown(play('a pie', ...Array(9).fill(HINT)))).toBe('a pi_');
});

test.each([
  ['limón', 'limon', 'Lleva tilde'],
  ['limón', 'límon', 'Fíjate en la tilde'],
  ['examen', 'exámen', 'No lleva tilde'],
  ['pingüino', 'pinguino', 'Lleva diéresis'],
  ['albañil', 'albanil', 'Se escribe con ñ'],
])('«%s» written «%s» is told «%s»', (answer, typed, told) => {
  expect(verdictText({ ...play(answer, typed).outcome, answer })[1]).toContain(
    `${told}: «${answer}».`,
  );
});
