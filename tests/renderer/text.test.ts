import { expect, test } from 'vitest';
import { oversights } from '../../src/core/tiles/facts';
import { knowledgeOf } from '../../src/core/tiles/knowledge';
import { scoreRows } from '../../src/core/tiles/scoring';
import { CATEGORIES } from '../../src/core/games/adivina/stats';
import { knowledgeText, factClauses } from '../../src/renderer/text/knowledge';
import { counted, formatSeconds, triesLeftText } from '../../src/renderer/text/format';
import { categoryName } from '../../src/renderer/games/adivina/text';
import { refusalText } from '../../src/renderer/games/adivina/refusals';
import { resultText } from '../../src/renderer/games/adivina/share';

test('numbers agree with their nouns and verbs', () => {
  expect([0, 1, 2].map((count) => counted(count, 'intento'))).toEqual([
    '0 intentos',
    '1 intento',
    '2 intentos',
  ]);
  expect([0, 1, 8].map(triesLeftText)).toEqual([
    'No te quedan intentos',
    'Te queda 1 intento',
    'Te quedan 8 intentos',
  ]);
  expect([0, 299, 3723].map(formatSeconds)).toEqual(['0:00', '4:59', '1:02:03']);
});

test('a «Modo difícil» refusal names the letter', () => {
  expect(refusalText({ reason: 'green-moved', letter: 'ñ', position: 2 })).toBe(
    'Modo difícil: la tercera letra tiene que ser la Ñ.',
  );
  expect(refusalText({ reason: 'letter-missing', letter: 'l', copies: 2 })).toBe(
    'Modo difícil: la palabra tiene que llevar la L 2 veces.',
  );
});

test('what is known is put into sentences', () => {
  expect(knowledgeText(scoreRows('torre', ['carro']), 6)).toEqual([
    'La tercera letra es la R.',
    'La cuarta letra es la R.',
    'Lleva la O, pero no en la quinta posición.',
    'No lleva A ni C.',
    'Te quedan 5 intentos.',
  ]);
});

test('a shared result has squares, its hints and no spoiler', () => {
  const view = {
    length: 5,
    day: '2026-12-25',
    hints: [{}],
    tries: 6,
    guesses: ['perro', 'pared'],
    boards: [scoreRows('pared', ['perro', 'pared'])],
    ending: { outcome: 'won', word: 'pared' },
  };
  expect(resultText(view, false)).toBe(
    'Adivina la Palabra · 5 letras · 25 de diciembre de 2026 · n.º 25\n2/6 · 💡 con 1 pista\n🟩🟨🟩⬜⬜\n🟩🟩🟩🟩🟩',
  );
});

test('what is known includes the hints', () => {
  expect(knowledgeText([], 6, [{ kind: 'letter', letter: 'm', position: 1 }])).toContain(
    'La segunda letra es la M.',
  );
});

test('what a guess ignored is said without repeating itself', () => {
  const known = knowledgeOf(scoreRows('emotivo', ['terreno']));
  expect(factClauses(oversights(known, 'tenedor'))).toEqual([
    'la séptima letra es la O',
    'lleva la E una sola vez, pero no en la segunda posición',
    'la T no va en la primera posición',
    'no lleva N ni R',
  ]);
});

test('every category has its name', () => {
  expect(CATEGORIES.map(categoryName)).toEqual([
    '5 minutos',
    '3 minutos',
    '1 minuto',
    'Modo libre',
    'Palabra del día',
    'Reto',
  ]);
});
