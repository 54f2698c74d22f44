import { setImmediate as breathe } from 'node:timers/promises';
import { seededRandom } from '../../src/core/values/random';
import { PlayService } from '../../src/main/play/play-service';
import { Store } from '../../src/main/store/store';
import { lexicon, scout } from './context';

export async function openStore(folder) {
  const notices = [];
  const store = new Store(folder, (notice) => notices.push(notice));
  await store.open();
  await store.ready();
  return { store, notices };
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
    async advance(ms) {
      const end = clock.now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        timers.delete(next);
        clock.now = Math.max(clock.now, next.due);
        next.call();
        await breathe();
      }
      clock.now = end;
    },
  };
  return clock;
}

/** The play service on real files and the real word lists. */
export async function openService(
  folder,
  { clock = manualClock(new Date(2026, 11, 25, 12)), seed = 1, random = seededRandom(seed) } = {},
) {
  const { store, notices } = await openStore(folder);
  const pushed = [];
  const play = new PlayService({
    store,
    lexicon,
    scout,
    clock,
    random,
    onChange: (session) => pushed.push(session),
    onError: (error) => {
      throw error;
    },
  });
  async function start(request, replace = false) {
    const { session, ...otherwise } = await play.start(request, replace);
    if (!session) return otherwise;
    const { id } = session;
    const act = (action) => play.act(id, action);
    const { secret } = store.saves.get(id).record.setup;
    return { id, session, secret, act, guess: (word) => act({ type: 'guess', word }) };
  }
  return { play, store, notices, clock, pushed, start };
}

export const randomGame = (limit = null, length = 5) => ({
  game: 'adivina',
  mode: 'random',
  length,
  limit,
});
export const dailyGame = (day, length = 5) => ({ game: 'adivina', mode: 'daily', length, day });
