import { setTimeout as sleep } from 'node:timers/promises';
import { BRIDGE_NAME } from '../../src/bridge/wire';
import type { Running } from './app-launcher';
import { timeSecondClick } from './app-play';
import { writeLongReview } from './long-review';
import { median, rounded } from './numbers';
import { row, runBench } from './run-bench';

const LOAD = { words: 5000, answers: 50_000 };
const LIGHT_LOAD = { words: 50, answers: 500 };
const STARTS = 9;
const REPEATS = 5;
const ANSWERS = { atATime: 5, turns: 40 };

async function timeFirstQuestion({ page }: Running, afterMs: number): Promise<number> {
  await page.getByRole('button', { name: 'Mis palabras' }).waitFor();
  await sleep(afterMs);
  // Both clicks are timed, since «Repasar» shows only once the history has been read.
  return page.evaluate<number>(`(async () => {
    const start = performance.now();
    await ${timeSecondClick('Mis palabras', 'Repasar', '.answer input')};
    return performance.now() - start;
  })()`);
}

/** From the page, through the bridge and onto the disk: a miss, and the next question. */
const TIME_ANSWERS = `(async () => {
  const request = async (...sent) => (await window.${BRIDGE_NAME}.request(...sent)).value;
  let { step } = await request('review:start', { source: { type: 'due' }, goesOn: false });
  const times = [];
  while (times.length < ${ANSWERS.atATime}) {
    const start = performance.now();
    await request('review:act', { turn: step.turn, action: { type: 'answer', text: 'xyzzy' } });
    ({ step } = await request('review:act', { turn: step.turn, action: { type: 'next' } }));
    times.push(performance.now() - start);
  }
  return times;
})()`;

/** With both apps open and in short turns, so that a busy moment falls on both. */
async function timeAnswers(apps: Running[]): Promise<number[]> {
  const sides = apps.map(({ page }) => ({ page, times: [] as number[] }));
  for (const { page } of sides) await page.getByRole('button', { name: 'para repasar' }).waitFor();
  for (let turn = 0; turn < ANSWERS.turns; turn++) {
    for (const { page, times } of sides)
      times.push(...(await page.evaluate<number[]>(TIME_ANSWERS)));
  }
  return sides.map(({ times }) => median(times));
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

  const novice = launcher.newProfile();
  await writeLongReview(novice, LIGHT_LOAD);
  const [few = NaN, many = NaN] = await launcher.with(game, novice, (one) =>
    launcher.with(game, veteran, (other) => timeAnswers([one, other])),
  );
  const answerRatio = rounded(many / few, 2);
  row(`An answer, with ${LIGHT_LOAD.answers} stored`, few, 'ms');
  row(`An answer, with ${LOAD.answers} stored`, many, 'ms', `x${answerRatio}`);
  console.log(JSON.stringify({ menuRatio, answerRatio, firstQuestionMs, atOnceMs }));
});
