import { expect, test } from 'vitest';
import { GAP } from '../../../src/core/asking/gaps';
import { answered, FRESH_ATTEMPT, hinted, slotsOf } from '../../../src/core/learning/attempt';
import { questionFor } from '../../../src/core/learning/question';
import { lexicon } from '../../support/context';

const ask = (word, more = {}, isInEnglish = false) =>
  questionFor({ word, ...more }, lexicon, isInEnglish);

test.each([
  ['piña', 'La PIÑA y las piñas (pineapple)', 'La _ y las _ (pineapple)'],
  ['sacar fotos', 'Lo que hace quien saca una foto', 'Lo que hace quien _ una _'],
  ['familia', 'family', 'family'],
  ['casa', '<b>house</b>', '<b>house</b>'],
])('the clue of «%s» is asked without the word', (word, clue, shown) => {
  expect(ask(word, { clue })).toMatchObject({
    kind: 'clue',
    prompt: { text: shown.replaceAll('_', GAP) },
  });
});

test('without a clue it falls back on our definition, the note, and the letters', () => {
  expect(ask('animal', { clue: 'Animal.' }).kind).toBe('definition');
  expect(ask('zorkería', { note: 'hardware store' }).prompt.text).toBe('hardware store');
  expect(ask('zorkería')).toMatchObject({ kind: 'letters', prompt: { text: 'a e i k o r r z' } });
  expect(ask('abcd').prompt.text).toBe('d c b a');
});

test('the prompt may be English, unless that is the word itself', () => {
  expect(ask('perro', {}, true)).toMatchObject({ kind: 'english', prompt: { text: 'dog' } });
  expect(ask('hotel', {}, true).kind).toBe('definition');
  expect(ask('perro', { clue: 'Ladra' }, true).prompt.text).toBe('Ladra');
});

const HINT = Symbol('hint');

function play(question, ...steps) {
  let result = { attempt: FRESH_ATTEMPT };
  for (const step of steps) {
    result =
      step === HINT
        ? { attempt: hinted(result.attempt, question.wanted.answer) }
        : answered(result.attempt, step, question, lexicon);
  }
  return result;
}
const clued = (word, more) => ask(word, { clue: '123', ...more });

test.each([
  ['barco', ['  BARCO. '], 'right'],
  ['la paz', ['la  paz'], 'right'],
  ['barco', [HINT, 'barco'], 'helped'],
  ['limón', ['limon'], 'helped'],
  ['sábana', ['sabana'], 'helped'],
  ['albañil', ['albanil'], 'wrong'],
  ['tuvo', ['tubo'], 'wrong'],
  ['barco', ['buque'], undefined],
  ['barco', ['barcos'], undefined],
  ['barco', ['buque', 'barco'], 'right'],
  ['barco', ['buque', 'balsa'], 'wrong'],
  ['barco', ['lancha'], 'wrong'],
  ['barco', [' ¿? '], undefined],
])('«%s» answered with %j is graded %s', (word, steps, grade) => {
  expect(play(clued(word), ...steps).grade).toBe(grade);
});

test('a word with the same clue, or the same English, is never a failure', () => {
  const question = clued('coche', { others: ['automóvil', 'carro'] });
  expect(play(question, 'automóvil', 'carro', 'coche').grade).toBe('right');
  // «Lancha» is longer than «barco», and would otherwise be a plain miss.
  const [english] = lexicon.entry('lancha').english.split(', ');
  const asked = (kind) => ({ ...ask('barco'), kind, sense: { english } });
  expect(play(asked('english'), 'lancha').judgement.kind).toBe('also-fits');
  expect(play(asked('definition'), 'lancha', 'barco').grade).toBe('right');
});

test('another word earns the initial, and hints give every letter but the last', () => {
  const shown = (word, ...steps) =>
    slotsOf(play(clued(word), ...steps).attempt, word)
      .map((slot) => slot ?? '_')
      .join('');
  expect(shown('barco')).toBe('_____');
  expect(shown('barco', 'buque')).toBe('b____');
  expect(shown('barco', 'buque', HINT)).toBe('ba___');
  expect(shown('a pie', ...Array(9).fill(HINT))).toBe('a pi_');
});
