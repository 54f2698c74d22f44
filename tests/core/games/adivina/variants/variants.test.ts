import { describe, expect, test } from 'vitest';

import { rules } from '../../../../../src/core/games/adivina/rules';
import { adivinaStats } from '../../../../../src/core/games/adivina/stats';
import { variantStats } from '../../../../../src/core/games/adivina/variants/variant-stats';
import { variantPuzzle } from '../../../../../src/core/games/adivina/variants/variants';
import { readGame } from '../../../../../src/core/any-game/read-game';
import { addDays } from '../../../../../src/core/values/calendar';
import { seededRandom } from '../../../../../src/core/values/random';
import { WORD_LEVELS } from '../../../../../src/core/words/entry';
import { fold } from '../../../../../src/core/words/letters';
import { contextWith, lexicon, tableFor } from '../../../../support/context';
import { MISSES } from '../../../../support/player';
import { adivinaGame, adivinaRecord } from '../../../../support/records';

const deal = (request, context = contextWith()) =>
  rules.setUp({ game: 'adivina', mode: 'variant', ...request }, context).accepted;

const setupOf = (variant, secrets) => ({
  mode: 'variant',
  variant,
  ...variantPuzzle(variant, secrets),
});

function game(variant, secrets, settings = {}) {
  const { setup } = adivinaRecord(secrets[0], [], { setup: setupOf(variant, secrets) });
  const table = tableFor(rules, setup, contextWith({ settings }));
  return Object.assign(table, { guess: (word) => table.act({ type: 'guess', word }) });
}

const LETTER = { correct: 'G', present: 'Y', absent: '-' };

describe('Con tildes', () => {
  test.each([
    ['cañón', 'canon', 'GG--G', [3]],
    ['álamo', 'arena', 'Y----', [0]],
    ['limón', 'ópera', 'Y----', undefined],
    ['limón', 'solar', '--Y--', undefined],
    ['médico', 'medicó', 'G-GGG-', [1, 5]],
    ['cigüeña', 'algunas', 'Y-G----', [3]],
  ])('with the secret %s, %s is %s, with the tilde wrong at %j', async (secret, word, ...right) => {
    const table = game('tildes', [secret]);
    expect(await table.guess(word)).toBeNull();
    const [{ marks, wrongTildes }] = table.view.boards[0];
    expect(wrongTildes).toEqual(right[1]);
    expect(marks.map((mark) => LETTER[mark]).join('')).toBe(right[0]);
    expect(table.view.ending).toBeNull();
  });

  test.each([
    ['arbol', ['árbol']],
    ['arból', ['árbol']],
    ['pérro', ['perro']],
    ['limon', ['limón']],
  ])('%s is refused with its spelling, secret or not', async (word, spellings) => {
    const table = game('tildes', ['limón'], { acceptTildes: true });
    expect(await table.guess(word)).toEqual({ reason: 'misspelt', word, spellings });
    expect(table.view.guesses).toEqual([]);
  });

  test.each([
    ['ademas', 'además'],
    ['jamas', 'jamás'],
    ['linea', 'línea'],
  ])('%s is taken for %s misspelt, and not for a rare verb', async (word, meant) => {
    const table = game('tildes', [word.length === 5 ? 'limón' : 'camión']);
    expect(await table.guess(word)).toEqual({ reason: 'misspelt', word, spellings: [meant] });
  });

  test.each(['áfono', 'afono', 'canto', 'cantó'])('%s is played as it is typed', async (word) => {
    expect(await game('tildes', ['limón']).guess(word)).toBeNull();
  });

  test('a decomposed tilde is the same letter, and «Aceptar tildes» does not drop it', async () => {
    const table = game('tildes', ['limón'], { acceptTildes: true });
    await table.guess('LIMO\u0301N');
    expect(table.view.ending).toMatchObject({ outcome: 'won', code: null });
  });

  test.each([5, 6, 7])('every secret of %i letters has one', (length) => {
    const context = contextWith();
    const secrets = Array.from({ length: 50 }, () => deal({ variant: 'tildes', length }, context));
    for (const [secret] of secrets.map((setup) => setup.secrets)) {
      expect(secret).toHaveLength(length);
      expect(secret).not.toBe(fold(secret));
    }
  });

  test('its daily word is the same for all, varies in length, and is played once', () => {
    const daily = (day, context) => deal({ mode: 'daily-tildes', day }, context);
    const days = Array.from({ length: 20 }, (_, index) => addDays('2026-12-01', index));
    const words = days.map((day) => daily(day).secrets[0]);
    const other = contextWith({ random: seededRandom(7), settings: { wordLevel: 'básico' } });
    expect(days.map((day) => daily(day, other).secrets[0])).toEqual(words);
    expect(new Set(words.map(({ length }) => length))).toEqual(new Set([5, 6, 7]));
    expect(rules.isPlayedOnce(daily(days[0]))).toBe(true);
    expect(daily('2026-12-26')).toBeUndefined();
  });
});

describe('several boards', () => {
  test.each([
    ['doble', 2, 7],
    ['cuadruple', 4, 9],
  ])('%s deals %i different secrets and %i tries, never in hard mode', (variant, boards, tries) => {
    // Chance that always says the same would deal one word to every board.
    const context = contextWith({ random: () => 0, settings: { hardMode: true } });
    const setup = deal({ variant, length: 6 }, context);
    expect(new Set(setup.secrets).size).toBe(boards);
    expect(setup).toMatchObject({ tries, hard: false });
  });

  test('a solved board freezes and the rest go on, with no secret in view', async () => {
    const table = game('doble', ['cañón', 'torre']);
    for (const word of ['gatos', 'cañon', 'mesas']) await table.guess(word);
    expect(table.view.boards.map(({ length }) => length)).toEqual([2, 3]);
    expect(JSON.stringify(table.view)).not.toContain('torre');
    await table.guess('torre');
    expect(table.view.ending).toMatchObject({ outcome: 'won', code: null });
  });

  test('one board left after the last try loses, and only its word was missed', async () => {
    const table = game('cuadruple', ['perro', 'playa', 'torre', 'carta']);
    for (const word of [...MISSES[5], 'perro', 'playa', 'carta']) await table.guess(word);
    expect(table.view.ending.outcome).toBe('out-of-tries');
    expect(rules.wordsShown(table.state).filter(({ result }) => result === 'missed')).toEqual([
      { word: 'torre', result: 'missed' },
    ]);
  });
});

test.each(['tildes', 'doble', 'cuadruple'])('%s deals words of the player’s level', (variant) => {
  for (const wordLevel of WORD_LEVELS) {
    for (const length of [5, 6, 7]) {
      const settings = { wordLevel, wordTopic: 'ropa', withClue: true };
      const setup = deal({ variant, length }, contextWith({ settings }));
      expect(new Set(setup.secrets.map((word) => lexicon.entry(word).level))).toEqual(
        new Set([wordLevel]),
      );
      expect(rules.view(rules.start(setup), lexicon)).toMatchObject({
        choice: { level: wordLevel, topic: null },
        hints: [],
      });
    }
  }
});

test('a variant gives no hint', async () => {
  expect(await game('tildes', ['limón']).act({ type: 'hint' })).toEqual({
    reason: 'no-more-hints',
  });
});

test('no variant takes a slot of the main game or of another', () => {
  const setups = [
    ...['tildes', 'doble', 'cuadruple'].flatMap((variant) =>
      [5, 6, 7].map((length) => deal({ variant, length })),
    ),
    ...[5, 6, 7].map((length) => deal({ mode: 'random', length, limit: null })),
    ...[5, 6, 7].map((length) => deal({ mode: 'daily', length, day: '2026-12-25' })),
    deal({ mode: 'daily-tildes', day: '2026-12-25' }),
  ];
  expect(new Set(setups.map(rules.slot)).size).toBe(16);
});

test('each variant has its own statistics and streaks, and adds nothing to the main game’s', () => {
  const day = '2026-12-10';
  const finished = [
    adivinaGame('limón', ['limón'], { setup: { ...setupOf('tildes', ['limón']), day } }),
    adivinaGame('perro', ['perro', 'torre'], { setup: setupOf('doble', ['perro', 'torre']) }),
  ];
  expect(adivinaStats(finished, { length: null, category: null }).games).toBe(0);
  expect(variantStats(finished, { variant: 'doble', length: 5 })).toMatchObject({
    games: 1,
    winsByTries: [0, 1, 0, 0, 0, 0, 0],
  });
  expect(variantStats(finished, { variant: 'cuadruple', length: null }).games).toBe(0);
});

test('a stored variant is read back, and one of a later release is kept unread', () => {
  const record = adivinaRecord('limón', ['árbol'], { setup: setupOf('tildes', ['limón']) });
  expect(readGame(record).state.guesses).toEqual(['árbol']);
  expect(readGame({ ...record, setup: { ...record.setup, variant: 'triple' } })).toBe('unknown');
});
