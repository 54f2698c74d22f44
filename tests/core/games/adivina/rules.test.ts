import { describe, expect, test } from 'vitest';
import { dailyWord } from '../../../../src/core/games/adivina/daily/daily';
import { usualPuzzle } from '../../../../src/core/tiles/puzzle';
import { rules as adivina } from '../../../../src/core/games/adivina/rules';
import { contextWith, tableFor } from '../../../support/context';
import { MISSES } from '../../../support/player';

function game(secret, { settings, ...setup } = {}) {
  const table = tableFor(
    adivina,
    { game: 'adivina', mode: 'random', ...usualPuzzle(secret), limit: null, hard: false, ...setup },
    contextWith({ settings }),
  );
  return Object.assign(table, { guess: (word) => table.act({ type: 'guess', word }) });
}

test.each([
  ['xxxxx', { reason: 'unknown-word', word: 'xxxxx', hasPronoun: false, offers: [] }],
  ['hazlo', { reason: 'unknown-word', word: 'hazlo', hasPronoun: true, offers: [] }],
  ['jente', { reason: 'unknown-word', word: 'jente', hasPronoun: false, offers: ['gente'] }],
  // «Hablar» would not fit the board.
  ['ablar', { reason: 'unknown-word', word: 'ablar', hasPronoun: false, offers: [] }],
  ['gat', { reason: 'wrong-length', length: 5 }],
  ['gatitos', { reason: 'wrong-length', length: 5 }],
  ['árbol', { reason: 'has-tildes' }],
  ['a\u0301rbol', { reason: 'has-tildes' }],
  ['a\nb\nc', { reason: 'unknown-word', word: 'a\nb\nc', hasPronoun: false, offers: [] }],
  ['GATOS', { reason: 'repeated-word', word: 'gatos' }],
])('%j is refused and spends no try', async (word, refusal) => {
  const table = game('torre');
  await table.guess('gatos');
  expect(await table.guess(word)).toEqual(refusal);
  expect(table.view.boards[0]).toHaveLength(1);
});

test('«Aceptar tildes» drops them', async () => {
  const table = game('árbol', { settings: { acceptTildes: true } });
  await table.guess('árbol');
  expect(table.view.ending).toMatchObject({ outcome: 'won', words: [{ word: 'árbol' }] });
});

test.each([
  [5, 'cañón'],
  [6, 'cocina'],
  [7, 'terreno'],
])(
  'six misses lose at %i letters, and only then does the view hold the word',
  async (length, secret) => {
    const table = game(secret);
    for (const word of MISSES[length]) {
      expect(JSON.stringify(table.view)).not.toMatch(/cañ[oó]n|cocina|terreno|RETO/);
      expect(await table.guess(word)).toBeNull();
    }
    expect(table.view.ending).toMatchObject({
      outcome: 'out-of-tries',
      words: [{ word: secret, entry: { word: secret } }],
    });
  },
);

test('the sixth try can win', async () => {
  const table = game('torre');
  for (const word of [...MISSES[5].slice(1), 'torre']) await table.guess(word);
  expect(table.view.ending.outcome).toBe('won');
});

describe('«Modo difícil»', () => {
  test.each([
    ['perra', { reason: 'letter-missing', letter: 'o', copies: 1 }],
    ['corto', { reason: 'green-moved', letter: 'r', position: 3 }],
    ['gorra', null],
  ])('with TORRE, after CARRO, %s gives %j', async (word, refusal) => {
    const table = game('torre', { hard: true });
    await table.guess('carro');
    expect(await table.guess(word)).toEqual(refusal);
  });

  test('counts copies that are not green', async () => {
    const table = game('llave', { hard: true });
    await table.guess('valle');
    expect(await table.guess('valse')).toEqual({
      reason: 'letter-missing',
      letter: 'l',
      copies: 2,
    });
  });
});

describe('hints', () => {
  async function allHints(table) {
    while (!(await table.act({ type: 'hint' })));
    return table.view.hints;
  }

  test('come in steps, and the letter is one not yet placed', async () => {
    const table = game('perro');
    await table.guess('pedir');
    const hints = await allHints(table);
    expect(hints.map(({ kind }) => kind)).toEqual(['remaining', 'topic', 'letter', 'definition']);
    expect(hints.slice(1, 3)).toEqual([
      { kind: 'topic', topic: 'animales' },
      { kind: 'letter', letter: 'o', position: 4 },
    ]);
    await table.guess('perra');
    expect(table.view.hints[0]).toEqual({ kind: 'remaining', count: 1 });
    expect(table.view.hints[2]).toEqual(hints[2]);
  });

  test('the daily word offers no definition, and a word outside the glossary no topic either', async () => {
    const kinds = async (table) => (await allHints(table)).map(({ kind }) => kind);
    expect(await kinds(game('perro', { mode: 'daily', day: '2026-12-02' }))).toEqual([
      'remaining',
      'topic',
      'letter',
    ]);
    expect(await kinds(game('gatos', { mode: 'challenge' }))).toEqual(['remaining', 'letter']);
  });
});

describe('the daily word', () => {
  test.each(['2026-11-30', '2026-12-26'])('of %s cannot be played on Christmas Day', (day) => {
    expect(
      adivina.setUp({ game: 'adivina', mode: 'daily', length: 5, day }, contextWith()),
    ).toEqual({
      refusal: { reason: 'day-unavailable' },
    });
  });

  test('exists on dates outside the schedule', () => {
    const days = ['2026-11-30', '2026-12-01', '2026-12-03', '2026-12-05'];
    expect(days.map((day) => dailyWord(['a', 'b', 'c'], day))).toEqual(['c', 'a', 'c', 'b']);
  });
});
