import { setImmediate as breathe } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { PRACTICE_GROUPS } from '../../../src/core/spelling/doubts';
import { seededRandom } from '../../../src/core/values/random';
import { fold } from '../../../src/core/words/letters';
import { PlayService } from '../../../src/main/play/play-service';
import { Store } from '../../../src/main/store/store';
import { lexicon } from '../../support/context';
import { scratchFolder } from '../../support/folders';
import { addToHistory, manualClock, openService, randomGame } from '../../support/play-service';
import { adivinaGame, GIVE_UP } from '../../support/records';

test('a game started at once, with a long history unread, gets the one secret that is left', async () => {
  const folder = scratchFolder();
  const [left, ...played] = lexicon.secrets(5).map(({ word }) => word);
  const before = await openService(folder);
  await addToHistory(
    before.player,
    played.map((word) => adivinaGame(word, [GIVE_UP])),
  );
  await before.store.saver.flush();

  const clock = manualClock(new Date(2026, 11, 25, 12));
  const store = new Store(folder, () => undefined, clock.wall);
  await store.open();
  const worker = { tasksOf: () => ({}) };
  const play = new PlayService({
    store,
    lexicon,
    clock,
    worker,
    random: seededRandom(1),
    onError: expect.unreachable,
  });
  const { session } = await play.start(randomGame(), false);
  expect(store.household.current.games.isWhole).toBe(false);
  const won = await play.act(session.id, { type: 'guess', word: fold(left) });
  expect(won.session.view.ending.outcome).toBe('won');
});

test('a start that is refused leaves the open game playable', async () => {
  const { start } = await openService(scratchFolder());
  const game = await start(randomGame());
  expect(await start({ game: 'adivina', mode: 'challenge', message: 'gatos' })).toHaveProperty(
    'refusal',
  );
  expect((await game.guess('gatos')).session.view.guesses).toEqual(['gatos']);
});

test('in Ahorcado for two, a round with no letter tried gives way unseen, and scores nothing', async () => {
  const { start, games } = await openService(scratchFolder());
  const request = {
    game: 'ahorcado',
    mode: 'duo',
    secret: 'jirafa',
    clue: '',
    setter: 'Ana',
    guesser: 'Luis',
    fromZero: false,
  };
  await start(request);
  const again = await start({ ...request, clue: 'Es muy alta' });
  expect([again.session.abandoned, games.finished]).toEqual([undefined, []]);
  const { duo } = (await again.act(GIVE_UP)).session.view;
  expect([duo.setter.score, duo.guesser.score]).toEqual([0, 0]);
});

test('a sleep and a change of player during a slow set-up leave each game with its player', async () => {
  const { store, play, games, start } = await openService(scratchFolder());
  const { accepted: other } = await store.household.add('Luis');
  await (await start(randomGame())).guess('gatos');
  const source = { kind: 'group', group: PRACTICE_GROUPS[0], level: null };
  const starting = play.start({ game: 'ortografia', source, isDictated: false }, false);
  const changing = play.withNoGame(() => store.choosePlayer(other));
  await breathe();
  play.interrupt();
  await Promise.all([starting, changing]);
  expect(games.unfinished.map(({ record }) => record.setup.game)).toEqual([
    'ortografia',
    'adivina',
  ]);
  expect([play.current, store.household.current.games.all]).toEqual([null, []]);
});
