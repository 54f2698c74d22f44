import * as v from 'valibot';
import { expect, test } from 'vitest';
import { rules as adivina } from '../../../src/core/games/adivina/rules';
import { SetupSchema } from '../../../src/core/games/adivina/schema';
import { adivinaStats } from '../../../src/core/games/adivina/stats';
import { rules as ahorcado } from '../../../src/core/games/ahorcado/rules';
import { SetupSchema as AhorcadoSetupSchema } from '../../../src/core/games/ahorcado/schema';
import { wordsToDeal } from '../../../src/core/games/ahorcado/words';
import { WORD_LEVELS } from '../../../src/core/words/entry';
import { chosenWords } from '../../../src/core/words/word-choice';
import { contextWith, lexicon, tableFor } from '../../support/context';
import { adivinaGame } from '../../support/records';

const random = (length) => ({ game: 'adivina', mode: 'random', length, limit: null });
const EASY = { wordLevel: 'básico', wordTopic: 'animales', withClue: true };

/** The set-ups of so many games in a row. */
function deal(rules, request, settings, count) {
  const finished = [];
  const context = contextWith({ settings, finished: () => finished });
  while (finished.length < count) {
    finished.push({ state: { setup: rules.setUp(request, context).accepted } });
  }
  return finished.map(({ state }) => state.setup);
}

test.each(WORD_LEVELS)('a game at the level %s deals only such words', (wordLevel) => {
  const setups = [5, 6, 7].flatMap((length) => deal(adivina, random(length), { wordLevel }, 40));
  const levels = setups.map(({ secrets }) => lexicon.entry(secrets[0]).level);
  expect(new Set(levels)).toEqual(new Set([wordLevel]));
});

test('a topic deals each of its words once before any comes again', () => {
  const choice = { level: 'básico', topic: 'animales' };
  const pool = chosenWords(lexicon.secrets(5), choice).map(({ word }) => word);
  const dealt = deal(adivina, random(5), EASY, pool.length).map(({ secrets }) => secrets[0]);
  expect(dealt).toContain('perro');
  expect(dealt.sort()).toEqual(pool.sort());
});

test('a choice that no word fits is refused', () => {
  const secrets = () => chosenWords(lexicon.secrets(5), { topic: 'ropa' });
  const context = contextWith({ settings: EASY, lexicon: { secrets } });
  expect(adivina.setUp(random(5), context)).toEqual({ refusal: { reason: 'no-such-words' } });
});

test('the usual game and the daily word are not touched', () => {
  expect(deal(adivina, random(5), {}, 1)[0]).not.toHaveProperty('choice');
  const daily = { game: 'adivina', mode: 'daily', length: 5, day: '2026-12-25' };
  expect(deal(adivina, daily, EASY, 1)).toEqual(deal(adivina, daily, {}, 1));
});

test('«Con pista» shows the definition from the start, and is stored with the game', async () => {
  const [setup] = deal(adivina, random(5), EASY, 1);
  expect(v.parse(SetupSchema, setup)).toEqual(setup);
  const table = tableFor(adivina, setup);
  const { definition } = lexicon.entry(setup.secrets[0]);
  expect(table.view).toMatchObject({
    hints: [{ kind: 'definition', definition }],
    choice: { level: 'básico', topic: 'animales' },
  });
  expect(adivina.isWorthKeeping(table.state)).toBe(false);
  await table.act({ type: 'guess', word: 'gatos' });
  expect(adivina.isWorthKeeping(table.state)).toBe(true);
});

test('a level, a topic or a clue counts as a win and sets no best time', () => {
  const games = [
    { choice: { level: 'básico', topic: null } },
    { choice: { level: null, topic: 'animales' } },
    { clue: true },
    {},
  ].map((setup, index) => adivinaGame('perro', ['perro'], { elapsedMs: 1000 + index, setup }));
  expect(adivinaStats(games, { length: null, category: null }, '2026-12-25')).toMatchObject({
    wins: 4,
    bestTimes: [{ elapsedMs: 1003 }],
  });
});

test("Ahorcado's basic words include short ones, and its usual ones do not", () => {
  const request = { game: 'ahorcado', mode: 'solo', topic: 'animales', clueHidden: false };
  const count = chosenWords(wordsToDeal('básico', lexicon), {
    level: 'básico',
    topic: 'animales',
  }).length;
  const setups = deal(ahorcado, request, { wordLevel: 'básico' }, count);
  const dealt = setups.map(({ secret }) => secret);
  expect(dealt).toEqual(expect.arrayContaining(['gato', 'oso', 'elefante']));
  expect(dealt.filter((word) => lexicon.entry(word).level !== 'básico')).toEqual([]);

  const bear = setups.find(({ secret }) => secret === 'oso');
  expect(v.parse(AhorcadoSetupSchema, bear)).toEqual(bear);
  expect(tableFor(ahorcado, bear).view).toMatchObject({
    clue: lexicon.entry('oso').definition,
    solo: { level: 'básico' },
  });
  expect(wordsToDeal(null, lexicon).filter(({ word }) => word.length < 5)).toEqual([]);
});
