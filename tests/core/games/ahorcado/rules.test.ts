import { expect, test } from 'vitest';
import { swapRoles } from '../../../../src/core/games/ahorcado/duo';
import { rules as ahorcado } from '../../../../src/core/games/ahorcado/rules';
import { readSecret } from '../../../../src/core/games/ahorcado/secret';
import { TOPICS } from '../../../../src/core/words/entry';
import { contextWith, lexicon, tableFor } from '../../../support/context';

const solo = (secret, clueHidden = false) =>
  tableFor(ahorcado, {
    game: 'ahorcado',
    mode: 'solo',
    topic: null,
    clueHidden,
    secret,
    misses: 8,
  });
const duo = (secret) =>
  tableFor(ahorcado, {
    game: 'ahorcado',
    mode: 'duo',
    secret,
    clue: '',
    misses: 8,
    setter: { name: 'Ana', score: 2 },
    guesser: { name: 'Luis', score: 0 },
  });

async function tryLetters(table, letters) {
  for (const letter of letters) await table.act({ type: 'letter', letter });
  return table.view;
}

test('a vowel reveals its accented forms, and spaces and hyphens show from the start', async () => {
  const { slots } = await tryLetters(duo('tú-ü u a'), 'u');
  expect(slots).toEqual([null, 'ú', '-', 'ü', ' ', 'u', ' ', null]);
});

test('N is a miss when the word has only Ñ', async () => {
  expect(await tryLetters(solo('araña'), 'n')).toMatchObject({
    triesLeft: 7,
    tried: [{ letter: 'n', hit: false }],
  });
});

test.each([
  ['7', 'not-a-letter'],
  ['ab', 'not-a-letter'],
  ['x', 'letter-tried'],
  ['Á', 'letter-tried'],
])('%s spends no try', async (letter, reason) => {
  const table = solo('araña');
  await tryLetters(table, 'xa');
  expect((await table.act({ type: 'letter', letter })).reason).toBe(reason);
  expect(table.view.triesLeft).toBe(7);
});

test('the eighth miss loses, and only then is the word shown', async () => {
  const table = solo('araña');
  expect(JSON.stringify(await tryLetters(table, 'bcdefgh'))).not.toContain('araña');
  expect((await tryLetters(table, 'i')).ending).toMatchObject({
    outcome: 'out-of-tries',
    word: 'araña',
  });
});

test('a hidden clue costs a try, but never the last', async () => {
  const table = solo('araña', true);
  expect(table.view.clue).toBeNull();
  await table.act({ type: 'showClue' });
  expect(table.view).toMatchObject({
    triesLeft: 7,
    clue: lexicon.entry('araña').definition,
    clueForSale: false,
  });

  const desperate = solo('araña', true);
  await tryLetters(desperate, 'bcdefgh');
  expect(await desperate.act({ type: 'showClue' })).toEqual({ reason: 'last-try' });
});

test('the point goes to whoever wins the round, and then the roles swap', async () => {
  expect(swapRoles((await tryLetters(duo('oso'), 'os')).duo)).toEqual({
    setter: { name: 'Luis', score: 1 },
    guesser: { name: 'Ana', score: 2 },
  });
  expect((await tryLetters(duo('oso'), 'abcdefgh')).duo.setter.score).toBe(3);
});

test("a player's secret gets the glossary's definition only if it is that word", async () => {
  expect((await tryLetters(duo('arbol'), 'arbol')).ending).toMatchObject({
    word: 'árbol',
    entry: { word: 'árbol' },
  });
  expect((await tryLetters(duo('sabana'), 'sabn')).ending.entry?.word).not.toBe('sábana');
});

test.each([
  ['  Buenos   Días ', { accepted: 'buenos días' }],
  ['a'.repeat(20), { accepted: 'a'.repeat(20) }],
  ['a'.repeat(21), { refusal: { reason: 'secret-long', limit: 20 } }],
  ['a - ', { refusal: { reason: 'secret-short' } }],
  ['r2d2', { refusal: { reason: 'secret-character', character: '2' } }],
  ['hola😀', { refusal: { reason: 'secret-character', character: '😀' } }],
])('the secret %j gives %j', (typed, decision) => {
  expect(readSecret(typed)).toEqual(decision);
});

test.each(TOPICS)('the topic %s gives one of its words', (topic) => {
  const { accepted } = ahorcado.setUp(
    { game: 'ahorcado', mode: 'solo', topic, clueHidden: false },
    contextWith(),
  );
  expect(lexicon.entry(accepted.secret).topic).toBe(topic);
});
