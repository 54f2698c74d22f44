import { setTimeout as sleep } from 'node:timers/promises';
import type { Running } from './app-launcher';
import { timeSecondClick } from './app-play';
import { writeLongReview } from './long-review';
import { median, rounded } from './numbers';
import { row, runBench } from './run-bench';

const LOAD = { words: 5000, answers: 50_000 };
const STARTS = 9;
const REPEATS = 5;

async function timeFirstQuestion({ page }: Running, afterMs: number): Promise<number> {
  await page.getByRole('button', { name: 'Mis palabras' }).waitFor();
  await sleep(afterMs);
  return page.evaluate<number>(timeSecondClick('Mis palabras', 'Repasar', '.answer input'));
}

await runBench(async ({ launcher, game }) => {
  const [fresh, veteran] = [launcher.newProfile(), launcher.newProfile()];
  await writeLongReview(veteran, LOAD);

  // In turns, so that a busy moment falls on both. The first turn only warms the caches.
  const turns: [number, number][] = [];
  for (let turn = 0; turn <= STARTS; turn++) {
    turns.push([await launcher.timeStart(game, fresh), await launcher.timeStart(game, veteran)]);
  }
  const menuMs = (side: 0 | 1) => median(turns.slice(1).map((turn) => turn[side]));
  const menuRatio = rounded(menuMs(1) / menuMs(0), 2);
  row('Menu, no words', menuMs(0), 'ms');
  row(`Menu, ${LOAD.words} words, ${LOAD.answers} answers`, menuMs(1), 'ms', `x${menuRatio}`);

  async function firstQuestion(afterMs: number): Promise<number> {
    const times = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      times.push(await launcher.with(game, veteran, (app) => timeFirstQuestion(app, afterMs)));
    }
    row(`First question, ${afterMs / 1000} s after the menu`, median(times), 'ms', 'target 300');
    return rounded(median(times));
  }
  const [firstQuestionMs, atOnceMs] = [await firstQuestion(1000), await firstQuestion(0)];
  console.log(JSON.stringify({ menuRatio, firstQuestionMs, atOnceMs }));
});
