import { describe, expect, test } from 'vitest';
import { encodeChallenge } from '../../../src/core/games/adivina/challenges/challenge-code';
import { dailyOverview } from '../../../src/core/any-game/daily';
import { adivinaStats } from '../../../src/core/games/adivina/stats';
import { fold } from '../../../src/core/words/letters';
import { scratchFolder } from '../../support/folders';
import {
  dailyGame,
  manualClock,
  openService,
  openStore,
  randomGame,
} from '../../support/play-service';
import { GIVE_UP } from '../../support/records';

const DAY_MS = 86_400_000;

describe('daily words', () => {
  test('one opened on its day and solved two days later repairs no streak', async () => {
    const folder = scratchFolder();
    const clock = manualClock(new Date(2026, 11, 23, 12));
    const { start, games } = await openService(folder, { clock });
    const game = await start(dailyGame('2026-12-23'));
    clock.wallOffset += 2 * DAY_MS;
    await game.guess(fold(game.secret));
    expect(dailyOverview(games, '2026-12-25')).toMatchObject({
      results: { 'adivina-5': { '2026-12-23': { state: 'won', onTime: false } } },
      streak: { best: 0 },
    });
  });

  test('one that was only looked at leaves no trace, but a pause keeps it', async () => {
    const folder = scratchFolder();
    const { start, play, store } = await openService(folder);
    const { id } = await start(dailyGame('2026-12-20'));
    await play.pause();
    expect((await play.open(id)).paused).toBe(false);
    await play.leave();
    await store.saver.flush();
    const { games } = await openStore(folder);
    expect([games.finished, games.unfinished]).toEqual([[], []]);
  });

  test('a past day given up touches no streak', async () => {
    const { start, games } = await openService(scratchFolder());
    const today = await start(dailyGame('2026-12-25'));
    await today.guess(fold(today.secret));
    await (await start(dailyGame('2026-12-24'))).act(GIVE_UP);
    for (const category of [null, 'daily']) {
      expect(adivinaStats(games.finished, { length: null, category }).streaks.current).toBe(1);
    }
  });
});

describe('challenges', () => {
  const challenge = (word) => ({
    game: 'adivina',
    mode: 'challenge',
    message: encodeChallenge({ word, limit: null }),
  });

  test('wait side by side, and a code pasted again opens its game, half played or finished', async () => {
    const { start, games } = await openService(scratchFolder());
    const first = await start(challenge('perro'));
    await first.guess('gatos');
    await start(challenge('torre'));
    expect(games.unfinished).toHaveLength(2);
    expect((await start(challenge('perro'))).session).toMatchObject({
      id: first.id,
      view: { guesses: ['gatos'] },
    });
    await first.guess('perro');
    expect((await start(challenge('perro'))).session).toMatchObject({ id: first.id, over: true });
    expect(games.finished).toHaveLength(1);
  });
});

test('each pair of Ahorcado keeps its score across restarts, whoever played in between', async () => {
  const folder = scratchFolder();
  async function round(setter, guesser, others = {}) {
    const { start } = await openService(folder);
    const request = {
      game: 'ahorcado',
      mode: 'duo',
      secret: 'sol',
      clue: '',
      setter,
      guesser,
      fromZero: false,
      ...others,
    };
    const { act } = await start(request);
    await act({ type: 'letter', letter: 'a' });
    const { duo } = (await act(GIVE_UP)).session.view;
    return [duo.setter.score, duo.guesser.score];
  }
  await round('Ana', 'Luis');
  await round('Luis', 'Ana');
  expect(await round('Ana', 'Bea')).toEqual([1, 0]);
  expect(await round(' ana', 'LUIS')).toEqual([2, 1]);
  expect(await round('Ana', 'Luis', { fromZero: true })).toEqual([1, 0]);
});

test('a key pressed on waking finds the game paused, with no time charged for the sleep', async () => {
  const { start, clock } = await openService(scratchFolder());
  const game = await start(randomGame(60));
  await clock.advance(4000);
  clock.now += 62_000;
  expect((await game.guess('gatos')).session).toMatchObject({
    paused: true,
    over: false,
    clock: { remainingMs: 56_000 },
  });
});
