import { expect, test } from 'vitest';
import { fold } from '../../../src/core/words/letters';
import { Learner } from '../../../src/main/learning/learner';
import { lexicon } from '../../support/context';
import { scratchFolder } from '../../support/folders';
import { dailyGame, openService, randomGame } from '../../support/play-service';

const variant = (name) => ({ game: 'adivina', mode: 'variant', variant: name, length: 5 });
const turn = (word) => ({
  list: '00000001',
  name: 'Tema 3',
  round: '00000002',
  number: 1,
  total: 1,
  word,
  written: word,
  clue: 'from the list',
  isClueShown: false,
  anyLetters: false,
});

async function open(request) {
  const { player, games, clock, start } = await openService(scratchFolder());
  const game = await start(request);
  const learner = new Learner(player, lexicon, clock);
  const words = async (status) => (await learner.find({ text: '', status, list: null })).words;
  return { ...game, setup: games.get(game.id).record.setup, words };
}

test.each([
  ['the main game', randomGame(), 1],
  ['the daily word', dailyGame('2026-12-25'), 1],
  ['tildes', variant('tildes'), 1],
  ['four boards', variant('cuadruple'), 4],
  ['Contrarreloj', { game: 'contrarreloj', length: 5, limit: 180 }, 1],
  ['Ahorcado', { game: 'ahorcado', mode: 'solo', topic: null, clueHidden: false }, 1],
])(
  '%s gives the review its words once it is given up, and not before',
  async (_, request, count) => {
    const { act, words } = await open(request);
    expect(await words(null)).toEqual([]);
    await act({ type: 'giveUp' });
    const due = await words('due');
    expect(due.filter(({ word, entry }) => entry.word === word)).toHaveLength(count);
  },
);

test('of several boards, only the unsolved enter', async () => {
  const { act, guess, setup, words } = await open(variant('doble'));
  await guess(fold(setup.secrets[0]));
  await act({ type: 'giveUp' });
  expect(await words('met')).toMatchObject([{ word: setup.secrets[0] }]);
  expect(await words('due')).toMatchObject([{ word: setup.secrets[1] }]);
});

test.each([
  ['adivina', 'zorka'],
  ['ahorcado', 'sacar fotos'],
])('a list’s word lost in %s brings its clue', async (game, word) => {
  const { act, words } = await open({ game, mode: 'list', turn: turn(word) });
  await act({ type: 'giveUp' });
  expect(await words('due')).toMatchObject([{ word, clue: 'from the list', list: 'Tema 3' }]);
});

test('a list’s word found after asking for its clue enters too', async () => {
  const { act, guess, words } = await open({ game: 'adivina', mode: 'list', turn: turn('zorka') });
  await act({ type: 'hint' });
  await guess('zorka');
  expect(await words('due')).toMatchObject([{ word: 'zorka' }]);
});
