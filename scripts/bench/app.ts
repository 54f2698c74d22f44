import { setTimeout as sleep } from 'node:timers/promises';
import { until, type Command, type Running } from './app-launcher';
import {
  KEY_GAP_MS,
  latencies,
  playGames,
  startFourBoards,
  startGame,
  timeFirstBoard,
  timeStatistics,
  typeGuesses,
  useTheWorker,
} from './app-play';
import { idleCpu, memoryMb, payloadMb, retained } from './app-resources';
import { writeLongHistory } from './long-history';
import { median, percentile, rounded } from './numbers';
import { row, runBench, type Bench } from './run-bench';

const STARTS = 21;
const REPEATS = 3;
const HISTORY = 20_000;
const GAMES = { warmUp: 20, measured: 100 };

async function medianOf(measure: () => Promise<number>): Promise<number> {
  const values = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) values.push(await measure());
  return median(values);
}

const times = (ratio: number) => `x${rounded(ratio, 2)}`;

async function benchStart({ launcher, game, empty }: Bench) {
  const candidate = (command: Command) => ({
    command,
    profile: launcher.newProfile(),
    times: [] as number[],
  });
  const [nothing, fresh, veteran] = [candidate(empty), candidate(game), candidate(game)];
  await writeLongHistory(veteran.profile, HISTORY);
  // In turns, so that a busy moment falls on all three. The first turn only warms the caches.
  for (let turn = 0; turn <= STARTS; turn++) {
    for (const each of [nothing, fresh, veteran]) {
      const ms = await launcher.timeStart(each.command, each.profile);
      if (turn > 0) each.times.push(ms);
    }
  }
  const startRatio = median(fresh.times) / median(nothing.times);
  const historyStartRatio = median(veteran.times) / median(nothing.times);
  row('Start: empty window', median(nothing.times), 'ms');
  row('Start: menu', median(fresh.times), 'ms', times(startRatio));
  row(`Start: menu, ${HISTORY} games`, median(veteran.times), 'ms', times(historyStartRatio));

  const board = await medianOf(() => launcher.with(game, fresh.profile, timeFirstBoard));
  const lateBoard = await medianOf(() => launcher.with(game, veteran.profile, timeFirstBoard));
  row('First board', board, 'ms');
  row(`First board, ${HISTORY} games`, lateBoard, 'ms', times(lateBoard / board));
  for (const afterMs of [2000, 0]) {
    const ms = await medianOf(() =>
      launcher.with(game, veteran.profile, (running) => timeStatistics(running, afterMs)),
    );
    row(`Statistics, ${HISTORY} games, ${afterMs / 1000} s after the menu`, ms, 'ms');
  }
  return { startRatio, historyStartRatio, firstBoardRatio: lateBoard / board };
}

async function benchMemory({ launcher, game, empty }: Bench) {
  const nothing = await medianOf(() =>
    launcher.with(empty, launcher.newProfile(), async (running) => {
      await until(running.page, `document.querySelector('p') !== null`);
      await sleep(5000);
      return memoryMb(running);
    }),
  );
  const alone: number[] = [];
  const peaks: number[] = [];
  const withWorker = await medianOf(() =>
    launcher.with(game, launcher.newProfile(), async (running) => {
      await startGame(running, '5 minutos');
      await typeGuesses(running, 3);
      alone.push(await memoryMb(running));
      await useTheWorker(running);
      peaks.push(await memoryMb(running));
      await typeGuesses(running, 3);
      return memoryMb(running);
    }),
  );
  row('Memory: empty window', nothing, 'MB');
  row('Memory: 7-letter game', median(alone), 'MB', times(median(alone) / nothing));
  row('Memory: straight after its analysis', median(peaks), 'MB', times(median(peaks) / nothing));
  row('Memory: the next game, with the worker', withWorker, 'MB', times(withWorker / nothing));
  return { memoryRatio: withWorker / nothing, firstGameMemoryRatio: median(alone) / nothing };
}

/** At p95, typing on straight after each Enter. */
async function keyDuringFlip(running: Running, games: number): Promise<number> {
  return percentile((await latencies(running, games, KEY_GAP_MS.quick, 0)).turning, 0.95);
}

async function benchPlay({ launcher, game }: Bench) {
  const fourBoards = await launcher.with(game, launcher.newProfile(), async (running) => {
    await startFourBoards(running);
    const { key } = await latencies(running, 3, KEY_GAP_MS.quick);
    return {
      fourBoardsKeyP95Ms: percentile(key, 0.95),
      fourBoardsFlipKeyP95Ms: await keyDuringFlip(running, 2),
    };
  });
  return launcher.with(game, launcher.newProfile(), async (running) => {
    row('Idle CPU: menu', await idleCpu(running), '%', 'of one core');
    await startGame(running, 'Modo libre');
    row('Idle CPU: board', await idleCpu(running), '%', 'of one core');
    const { key, flip } = await latencies(running, 5, KEY_GAP_MS.quick);
    row('Key to painted letter, p95', percentile(key, 0.95), 'ms', `${key.length} keys`);
    row('Key to painted letter on four boards, p95', fourBoards.fourBoardsKeyP95Ms, 'ms');
    const flipKeyP95Ms = await keyDuringFlip(running, 3);
    row('Key during a flip, p95', flipKeyP95Ms, 'ms');
    row('Key during a flip on four boards, p95', fourBoards.fourBoardsFlipKeyP95Ms, 'ms');
    const frantic = await latencies(running, 2, KEY_GAP_MS.frantic);
    row('Key to painted letter at twice the pace, p95', percentile(frantic.key, 0.95), 'ms');
    row('Enter to first flip, p95', percentile(flip, 0.95), 'ms', `${flip.length} rows`);

    await playGames(running, GAMES.warmUp);
    const before = await retained(running);
    await playGames(running, GAMES.measured);
    const after = await retained(running);
    row(`Growth over ${GAMES.measured} games: the page's heap`, after.heapMb - before.heapMb, 'MB');
    row(`Growth over ${GAMES.measured} games: page nodes`, after.nodes - before.nodes, '');
    row(`Growth over ${GAMES.measured} games: all processes`, after.totalMb - before.totalMb, 'MB');
    return { keyP95Ms: percentile(key, 0.95), flipKeyP95Ms, ...fourBoards };
  });
}

const PARTS = { start: benchStart, memory: benchMemory, play: benchPlay };

await runBench(async (bench) => {
  const asked = process.argv.slice(2);
  const figures = { payloadMb: payloadMb() };
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name)) Object.assign(figures, await measure(bench));
  }
  row('Payload: out/ and dictionaries/', figures.payloadMb, 'MB');
  const entries = Object.entries(figures).map(([key, value]) => [key, rounded(value, 2)]);
  console.log(JSON.stringify(Object.fromEntries(entries)));
});
