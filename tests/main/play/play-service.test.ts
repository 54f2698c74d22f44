import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../src/core/games/cazaletras/grid';
import { fold } from '../../../src/core/words/letters';
import { dailyOverview } from '../../../src/core/any-game/daily';
import { scratchFolder } from '../../support/folders';
import {
  dailyGame,
  manualClock,
  openService,
  openStore,
  randomGame,
} from '../../support/play-service';
import { GIVE_UP } from '../../support/records';

const remaining = (play) => play.current.clock.remainingMs;

describe('the clock', () => {
  test('runs whether or not anyone is looking, and ends the game by itself', async () => {
    const { start, clock, play, pushed, games } = await openService(scratchFolder());
    await start(randomGame(60));
    await clock.advance(30_000);
    expect(remaining(play)).toBe(30_000);
    await clock.advance(30_000);
    expect(pushed).toMatchObject([{ over: true, view: { ending: { outcome: 'out-of-time' } } }]);
    expect(games.finished).toHaveLength(1);
  });

  test.each([3_600_000, -3_600_000])(
    "ignores a change of %i ms in the system's time",
    async (change) => {
      const { start, clock, play } = await openService(scratchFolder());
      await start(randomGame(60));
      clock.wallOffset += change;
      await clock.advance(5000);
      expect(remaining(play)).toBe(55_000);
    },
  );

  test('a guess after the deadline does not count, even before the timer has fired', async () => {
    const { start, clock } = await openService(scratchFolder());
    const game = await start(randomGame(60));
    await clock.advance(59_000);
    clock.now += 1001;
    const { session } = await game.guess(fold(game.secret));
    expect(session).toMatchObject({
      clock: { elapsedMs: 60_000 },
      view: { guesses: [], ending: { outcome: 'out-of-time' } },
    });
  });

  test('stops during a pause, when no move is taken', async () => {
    const { start, clock, play } = await openService(scratchFolder());
    const game = await start(randomGame(60));
    await clock.advance(1500);
    await play.pause();
    await clock.advance(600_000);
    expect((await game.guess('gatos')).refusal).toEqual({ reason: 'not-now' });
    expect((await play.open(game.id)).clock).toEqual({
      elapsedMs: 1500,
      remainingMs: 58_500,
      running: true,
    });
  });

  test('a sleep that nobody announced pauses the game with the time it had', async () => {
    const { start, clock, pushed } = await openService(scratchFolder());
    await start(randomGame(60));
    await clock.advance(10_000);
    clock.now += 3_600_000;
    await clock.advance(0);
    expect(pushed).toMatchObject([{ paused: true, clock: { remainingMs: 50_000 } }]);
  });

  test('after a crash, the board is whole and the time is within two seconds', async () => {
    const folder = scratchFolder();
    const { start, clock } = await openService(folder);
    const game = await start(randomGame(180));
    await game.guess('gatos');
    await clock.advance(41_900);
    const restored = await (await openService(folder)).play.open(game.id);
    expect(restored).toMatchObject({
      clock: { remainingMs: 140_000 },
      view: { boards: [[{ word: 'gatos' }]] },
    });
  });
});

describe('slots', () => {
  test('a new game asks before it takes the place of one under way, which then counts as given up', async () => {
    const { start, games } = await openService(scratchFolder());
    const first = await start(randomGame());
    await first.guess('gatos');
    expect((await start(randomGame(60))).occupiedBy[0].id).toBe(first.id);
    await start(randomGame(60), true);
    expect(games.get(first.id).state.outcome).toBe('gave-up');
  });

  test('the word given up for a new game is not dealt again, though chance would pick it', async () => {
    const { start } = await openService(scratchFolder(), { random: () => 0 });
    const first = await start(randomGame());
    await first.guess('gatos');
    expect((await start(randomGame(60), true)).secret).not.toBe(first.secret);
  });

  test('each length, day and game has its own, and the latest comes first', async () => {
    const { start, games } = await openService(scratchFolder());
    const ids = [];
    for (const request of [
      randomGame(),
      randomGame(null, 6),
      dailyGame('2026-12-25'),
      dailyGame('2026-12-24'),
      { game: 'ahorcado', mode: 'solo', topic: null, clueHidden: false },
    ]) {
      const game = await start(request);
      if (request.mode === 'daily') await game.guess('gatos');
      ids.unshift(game.id);
    }
    expect(games.unfinished.map(({ record }) => record.id)).toEqual(ids);
  });

  test('an untouched board gives way without counting as a loss', async () => {
    const { start, games } = await openService(scratchFolder());
    await start(randomGame(60));
    await start(randomGame());
    expect([games.unfinished.length, games.finished.length]).toEqual([1, 0]);
  });
});

test('secrets do not repeat from one run to the next', async () => {
  const folder = scratchFolder();
  const secrets = new Set();
  for (let run = 0; run < 20; run++) {
    const game = await (await openService(folder, { seed: 7 })).start(randomGame());
    await game.act(GIVE_UP);
    secrets.add(game.secret);
  }
  expect(secrets.size).toBe(20);
});

test('the same winning guess sent twice at once is one try and one game', async () => {
  const folder = scratchFolder();
  const game = await (await openService(folder)).start(randomGame());
  await Promise.all([
    game.guess(fold(game.secret)),
    game.guess(fold(game.secret)),
    game.act(GIVE_UP),
  ]);
  expect((await openStore(folder)).games.finished).toMatchObject([
    { state: { outcome: 'won' }, record: { moves: [{}] } },
  ]);
});

test("another game's action is refused", async () => {
  const game = await (await openService(scratchFolder())).start(randomGame());
  expect((await game.act({ type: 'letter', letter: 'a' })).refusal).toEqual({ reason: 'not-now' });
});

describe('the daily word', () => {
  test('has one attempt, which giving up spends', async () => {
    const { start } = await openService(scratchFolder());
    await (await start(dailyGame('2026-12-25'))).act(GIVE_UP);
    expect(await start(dailyGame('2026-12-25'), true)).toEqual({
      refusal: { reason: 'day-spent' },
    });
  });

  test('begun at 23:59 and won at 00:01, counts for the day it began', async () => {
    const { start, clock, games } = await openService(scratchFolder(), {
      clock: manualClock(new Date(2026, 11, 24, 23, 59)),
    });
    const game = await start(dailyGame('2026-12-24'));
    await clock.advance(120_000);
    await game.guess(fold(game.secret));
    expect(dailyOverview(games, '2026-12-25')).toMatchObject({
      results: { 'adivina-5': { '2026-12-24': { state: 'won', onTime: true } } },
      streak: { current: 1 },
    });
  });
});

describe('Cazaletras', () => {
  const match = (level) => ({
    game: 'cazaletras',
    players: [
      { name: 'Ana', level: null },
      { name: 'Bea', level },
    ],
    turnSeconds: 20,
    penalty: 5,
    rounds: 1,
    judge: 'players',
  });

  test('the clock stops while the players judge, and starts afresh with each turn', async () => {
    const { start, clock, play } = await openService(scratchFolder());
    const game = await start(match(null));
    const { grid } = game.session.view;
    const propose = () => game.act({ type: 'word', cells: cellsOf(grid, grid.slice(0, 3)) });
    await clock.advance(5000);
    await propose();
    await clock.advance(100_000);
    await game.act({ type: 'verdict', valid: false });
    expect(remaining(play)).toBe(15_000);
    await propose();
    await game.act({ type: 'verdict', valid: true });
    expect(remaining(play)).toBe(20_000);
  });

  test('against the computer, the clock runs while a word is judged', async () => {
    const { start, clock, play, pushed } = await openService(scratchFolder());
    const game = await start(match('easy'));
    await game.act({ type: 'word', cells: [0, 1, 2] });
    await clock.advance(5000);
    expect(remaining(play)).toBe(15_000);
    await clock.advance(15_000);
    expect(pushed.at(-1).view.turns).toMatchObject([{ kind: 'timeout', points: -5 }]);
  });

  test('a pass that comes just after the time is nobody’s, and the next turn is whole', async () => {
    const { start, clock, play } = await openService(scratchFolder());
    const game = await start(match(null));
    await clock.advance(20_300);
    expect((await game.act({ type: 'pass' })).refusal).toEqual({ reason: 'not-now' });
    await clock.advance(2500);
    expect(play.current.view).toMatchObject({ phase: 'playing', seat: 1, turns: [{ seat: 0 }] });
    expect(remaining(play)).toBe(20_000);
  });

  test('time running out ends the grid, and the computer then plays by itself', async () => {
    const { start, clock, pushed } = await openService(scratchFolder());
    await start(match('easy'));
    await clock.advance(24_000);
    expect(pushed.at(-1).view.turns).toMatchObject([
      { seat: 0, kind: 'timeout', points: -5 },
      { seat: 1, kind: 'word', gridNumber: 2 },
    ]);
  });
});
