import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { seededRandom } from '../../src/core/values/random';
import { PlayService } from '../../src/main/play/play-service';
import { HISTORY } from '../../src/main/store/kinds';
import { Store } from '../../src/main/store/store';
import { lexicon, scout } from './context';
import { secretOf } from './records';

/** The data folder, with all of its first player's games read. */
export async function openStore(folder, wall = () => new Date()) {
  const notices = [];
  const store = new Store(folder, (notice) => notices.push(notice), wall);
  await store.open();
  const player = store.household.current;
  await player.games.ready();
  return { store, player, games: player.games, notices };
}

/** A file of the folder's only player. A folder with none yet gets one by having it written. */
export function fileOf(folder, kind) {
  const players = join(folder, 'players');
  const [player = '0123456789ab'] = existsSync(players) ? readdirSync(players) : [];
  return join(players, player, `${kind}.jsonl`);
}

/** Time that moves only when told to. */
export function manualClock(start) {
  const timers = new Set();
  const clock = {
    now: 0,
    wallOffset: start.getTime(),
    monotonic: () => clock.now,
    wall: () => new Date(clock.wallOffset + clock.now),
    after(ms, call) {
      const timer = { due: clock.now + ms, call };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Waits for what a timer has set going. */
    settle: () => breathe(),
    async advance(ms) {
      const end = clock.now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        timers.delete(next);
        clock.now = Math.max(clock.now, next.due);
        next.call();
        await clock.settle();
      }
      clock.now = end;
    },
  };
  return clock;
}

const raise = (error) => {
  throw error;
};

/** The play service on real files and the real word lists. */
export async function openService(
  folder,
  {
    clock = manualClock(new Date(2026, 11, 25, 12)),
    seed = 1,
    worker = { tasksOf: () => scout },
    onError = raise,
    random = seededRandom(seed),
  } = {},
) {
  const opened = await openStore(folder, clock.wall);
  const { store, games } = opened;
  const pushed = [];
  const play = new PlayService({
    store,
    lexicon,
    worker,
    clock,
    random,
    onChange: (session) => pushed.push(session),
    onError,
  });
  clock.settle = () => play.idle().then(() => store.saver.flush());
  async function start(request, replace = false) {
    const { session, ...otherwise } = await play.start(request, replace);
    if (!session) return otherwise;
    const { id } = session;
    const act = (action) => play.act(id, action);
    const secret = secretOf(games.get(id).record);
    return { id, session, secret, act, guess: (word) => act({ type: 'guess', word }) };
  }
  return { ...opened, play, clock, pushed, start };
}

export const randomGame = (limit = null, length = 5) => ({
  game: 'adivina',
  mode: 'random',
  length,
  limit,
});
export const dailyGame = (day, length = 5) => ({ game: 'adivina', mode: 'daily', length, day });

/** Puts finished games straight into a player's history, stamps and all. */
export const addToHistory = (player, games) => player.folder.collection(HISTORY).put(...games);
