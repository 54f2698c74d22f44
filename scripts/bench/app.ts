import { setTimeout as sleep } from 'node:timers/promises';
import { EMPTY, GAME, type Launcher } from './app-launcher';
import {
  KEY_GAP_MS,
  latencies,
  playGames,
  startGame,
  timeStatistics,
  typeGuesses,
} from './app-play';
import { idleCpu, memoryMb, payloadMb, retained } from './app-resources';
import { writeLongHistory } from './long-history';
import { median, percentile, rounded } from './numbers';
import { row, runBench } from './run-bench';

const STARTS = 11;
const REPEATS = 3;
const HISTORY = 20_000;
const GAMES = { warmUp: 100, measured: 500 };

async function medianOf(measure: () => Promise<number>): Promise<number> {
  const values = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) values.push(await measure());
  return median(values);
}

async function benchStart(launcher: Launcher): Promise<number> {
  const candidate = (folder: string) => ({
    folder,
    profile: launcher.newProfile(),
    times: [] as number[],
  });
  const [empty, fresh, veteran] = [candidate(EMPTY), candidate(GAME), candidate(GAME)];
  await writeLongHistory(veteran.profile, HISTORY);
  // In turns, so that a busy moment falls on all three. The first turn only warms the caches.
  for (let turn = 0; turn <= STARTS; turn++) {
    for (const { folder, profile, times } of [empty, fresh, veteran]) {
      const ms = await launcher.timeStart(folder, profile);
      if (turn > 0) times.push(ms);
    }
  }
  const ratio = (times: number[]) => median(times) / median(empty.times);
  row('Start: empty window', median(empty.times), 'ms');
  row('Start: menu', median(fresh.times), 'ms', `x${rounded(ratio(fresh.times), 2)}`);
  row(
    `Start: menu, ${HISTORY} games`,
    median(veteran.times),
    'ms',
    `x${rounded(ratio(veteran.times), 2)}`,
  );
  for (const afterMs of [1000, 0]) {
    const ms = await medianOf(() =>
      launcher.with(GAME, veteran.profile, (running) => timeStatistics(running, afterMs)),
    );
    row(`Statistics, ${HISTORY} games, ${afterMs / 1000} s after the menu`, ms, 'ms');
  }
  return ratio(fresh.times);
}

async function benchMemory(launcher: Launcher): Promise<number> {
  const empty = await medianOf(() =>
    launcher.with(EMPTY, launcher.newProfile(), async (running) => {
      // The driver's own scripts then weigh on this page as they do on the game's.
      await running.page.getByRole('paragraph').waitFor();
      await sleep(5000);
      return memoryMb(running);
    }),
  );
  const playing = await medianOf(() =>
    launcher.with(GAME, launcher.newProfile(), async (running) => {
      await startGame(running, '5 minutos');
      await typeGuesses(running, 3);
      return memoryMb(running);
    }),
  );
  row('Memory: empty window', empty, 'MB');
  row('Memory: 7-letter game', playing, 'MB', `x${rounded(playing / empty, 2)}`);
  return playing / empty;
}

function benchPlay(launcher: Launcher): Promise<number> {
  return launcher.with(GAME, launcher.newProfile(), async (running) => {
    row('Idle CPU: menu', await idleCpu(running), '%', 'of one core');
    await startGame(running, 'Modo libre');
    row('Idle CPU: board', await idleCpu(running), '%', 'of one core');
    const { key, flip } = await latencies(running, 5, KEY_GAP_MS.quick);
    row('Key to painted letter, p95', percentile(key, 0.95), 'ms', `${key.length} keys`);
    const frantic = await latencies(running, 2, KEY_GAP_MS.frantic);
    row('Key to painted letter at twice the pace, p95', percentile(frantic.key, 0.95), 'ms');
    row('Enter to first flip, p95', percentile(flip, 0.95), 'ms', `${flip.length} rows`);

    await playGames(running, GAMES.warmUp);
    const before = await retained(running);
    await playGames(running, GAMES.measured);
    const after = await retained(running);
    row(`Growth over ${GAMES.measured} games: script heaps`, after.heapsMb - before.heapsMb, 'MB');
    row(`Growth over ${GAMES.measured} games: page nodes`, after.nodes - before.nodes, '');
    row(`Growth over ${GAMES.measured} games: all processes`, after.totalMb - before.totalMb, 'MB');
    return percentile(key, 0.95);
  });
}

await runBench(async (launcher) => {
  const startRatio = rounded(await benchStart(launcher), 2);
  const memoryRatio = rounded(await benchMemory(launcher), 2);
  const keyP95Ms = rounded(await benchPlay(launcher), 2);
  row('Payload: out/ and dictionaries/', payloadMb(), 'MB');
  console.log(
    JSON.stringify({ startRatio, memoryRatio, keyP95Ms, payloadMb: rounded(payloadMb(), 2) }),
  );
});
