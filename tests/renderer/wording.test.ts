import { expect, test } from 'vitest';
import { rulesOf } from '../../src/core/any-game/games';
import { summary } from '../../src/renderer/games/adivina/text';
import { lexicon } from '../support/context';
import { adivinaGame } from '../support/records';

function lineOf(...details) {
  const { record, state } = adivinaGame(...details);
  return summary(rulesOf(record.setup).view(state, lexicon));
}

test('an unfinished game is named naturally, with the tries that are left', () => {
  expect(lineOf('tortuga', ['errores'], { setup: { mode: 'daily', day: '2026-12-25' } })).toBe(
    'Palabra del 25 de diciembre (siete letras) · te quedan 5 intentos',
  );
  expect(lineOf('perro', ['gatos', 'tiene', 'mesas', 'comen', 'dijes'])).toBe(
    'Palabra de cinco letras · te queda 1 intento',
  );
});
