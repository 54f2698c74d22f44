import { expect, test } from 'vitest';
import { rules } from '../../src/core/games/adivina/rules';
import { variantPuzzle } from '../../src/core/games/adivina/variants/variants';
import { knowledgeText } from '../../src/renderer/text/knowledge';
import { variantResultText } from '../../src/renderer/games/adivina/variants/share';
import { ruleText } from '../../src/renderer/games/adivina/variants/tilde-lesson';
import { rowText } from '../../src/renderer/text/tiles';
import { lexicon } from '../support/context';
import { adivinaGame, GIVE_UP } from '../support/records';

function viewOf(variant, secrets, moves, more = {}) {
  const setup = { mode: 'variant', variant, ...variantPuzzle(variant, secrets), ...more };
  return rules.view(adivinaGame(secrets[0], moves, { setup }).state, lexicon);
}

test('a wrong tilde is heard, and counts as known', () => {
  const rowsOf = (secret, ...guesses) => viewOf('tildes', [secret], guesses).boards[0];
  const rows = rowsOf('cañón', 'canon');
  expect(rowText(rows[0])).toContain('O, no está: bien la vocal, mal la tilde; N, correcta.');
  expect(knowledgeText(rows, 6)).toContain('La cuarta letra es la Ó.');
  expect(knowledgeText(rowsOf('cigüeña', 'algunas'), 6)).toContain(
    'La cuarta letra es la Ú o la Ü.',
  );
});

test('a shared result names its variant, sets boards side by side, and gives no word away', () => {
  expect(
    variantResultText(viewOf('doble', ['perro', 'playa'], ['perro', 'plata', GIVE_UP]), false),
  ).toBe(
    [
      'Adivina la Palabra · Doble · 5 letras',
      '1/7 · X/7',
      '🟩🟩🟩🟩🟩 🟩⬜⬜⬜⬜',
      '⬛⬛⬛⬛⬛ 🟩🟩🟩⬜🟩',
    ].join('\n'),
  );
  const daily = viewOf('tildes', ['cañón'], ['canon', 'cañón'], { day: '2026-12-10' });
  expect(variantResultText(daily, true)).toBe(
    [
      'Adivina la Palabra · Con tildes · 5 letras · 10 de diciembre de 2026 · n.º 10',
      '2/6',
      '🟠🟠⬜🔲🟠',
      '🟠🟠🟠🟠🟠',
    ].join('\n'),
  );
});

test.each([
  ['aguda', 'cañón', 'termina en n.'],
  ['aguda', 'bambú', 'termina en vocal.'],
  ['aguda', 'compás', 'termina en s.'],
  ['llana', 'árbol', 'termina en l,'],
  ['llana', 'bíceps', 'termina en ps,'],
  ['hiato', 'flúor', 'la u suena'],
  ['hiato', 'bahía', 'la i suena'],
])('the rule «%s» is told for %s itself', (rule, word, words) => {
  expect(ruleText(rule, word)).toContain(words);
});
