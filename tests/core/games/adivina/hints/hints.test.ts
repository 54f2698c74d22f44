import * as v from 'valibot';
import { expect, test } from 'vitest';
import { adivina } from '../../../../../src/core/games/adivina';
import { allKnown } from '../../../../../src/core/tiles/facts';
import { pick, seededRandom } from '../../../../../src/core/values/random';
import { fold } from '../../../../../src/core/words/letters';
import { HINT, play } from '../../../../support/coaching';
import { contextWith, lexicon } from '../../../../support/context';

const { rules, schemas } = adivina;

/** Takes every hint, and checks that each is the one announced. */
async function allHints(table) {
  for (let kind = table.view.nextHint; kind; kind = table.view.nextHint) {
    expect(await table.act({ type: 'hint', kind })).toBeNull();
    expect(table.view.hints.at(-1).kind).toBe(kind);
  }
  expect(await table.act(HINT)).toEqual({ reason: 'no-more-hints' });
  return table.view.hints;
}
const kindsOf = async (...game) => (await allHints(await play(...game))).map(({ kind }) => kind);

test('the count takes in the topic and the letter', async () => {
  const [{ count }, ...others] = (await play('perro', [HINT, HINT, HINT])).view.hints;
  expect(others).toEqual([
    { kind: 'topic', topic: 'animales' },
    { kind: 'letter', letter: 'p', position: 0 },
  ]);
  expect(Math.abs(count - 12)).toBeLessThanOrEqual(4);
});

test('a hint that would tell nothing new is skipped', async () => {
  expect(await kindsOf('carta', ['carpa', 'tumbo'])).toEqual(['remaining', 'topic', 'definition']);
  const choice = { topic: 'animales', level: null };
  expect(await kindsOf('perro', [], { choice })).toEqual(['remaining', 'letter', 'definition']);
  expect(await kindsOf('perro', [], { clue: true })).toEqual(['definition', 'letter']);
});

test('the topic is never «vocabulario general»', async () => {
  const vague = Object.create(lexicon);
  vague.entry = (word) => ({ ...lexicon.entry(word), topic: 'general' });
  const { state } = await play('perro', [HINT]);
  expect(rules.view(state, vague).nextHint).toBe('letter');
});

test('the letter is true, and in a place that the board has not settled', async () => {
  const random = seededRandom(5);
  const words = lexicon.secrets(5).map(({ word }) => word);
  for (let game = 0; game < 40; game++) {
    const [secret, ...guesses] = new Set([0, 1, 2, 3].map(() => pick(words, random)));
    const table = await play(secret, guesses.map(fold));
    const { placed } = allKnown(table.view.boards[0]);
    const hint = (await allHints(table)).find(({ kind }) => kind === 'letter');
    expect(hint === undefined).toBe(placed.size === 5);
    if (hint)
      expect([fold(secret)[hint.position], placed.has(hint.position)]).toEqual([
        hint.letter,
        false,
      ]);
  }
});

test('asking twice for the same hint spends one', async () => {
  const table = await play('perro', []);
  await table.act({ type: 'hint', kind: 'remaining' });
  expect(await table.act({ type: 'hint', kind: 'remaining' })).toEqual({ reason: 'not-now' });
  expect(table.view.hints).toHaveLength(1);
});

test('a move stores what it told, and says the same under a later glossary', async () => {
  let { state } = await play('perro', []);
  for (let hint = 0; hint < 4; hint++) {
    const { accepted } = rules.decide(state, HINT, contextWith());
    state = rules.apply(state, v.parse(schemas.move, { ...accepted, at: 0 }));
  }
  const later = Object.create(lexicon);
  later.entry = () => null;
  expect(rules.view(state, later).hints).toEqual(rules.view(state, lexicon).hints);
  expect(rules.view(state, later).hints).toHaveLength(4);
});

test('a hint stored with its kind alone says what it said then', async () => {
  const { state } = await play('carta', ['carpa', 'tumbo']);
  const stored = rules.apply(state, { type: 'hint', kind: 'letter', at: 0 });
  expect(rules.view(stored, lexicon).hints).toEqual([{ kind: 'letter', letter: 't', position: 3 }]);
  expect(rules.apply(state, { type: 'hint', kind: 'letter', position: 5, at: 0 })).toBeNull();
});

test('a round that the coach does not know has no count, and a variant no hint', async () => {
  expect((await play('gato', [])).view).toMatchObject({ nextHint: 'topic' });
  const doble = { mode: 'variant', variant: 'doble', secrets: ['perro', 'carta'] };
  expect((await play('perro', [], doble)).view).toMatchObject({ nextHint: null });
});
