import { setTimeout as sleep } from 'node:timers/promises';
import { until, type Running } from './app-launcher';

/** Accepted, and never secrets. */
const GUESSES = ['errores', 'caminos', 'tenemos', 'abuelos', 'pintaba'];
/** Ninety words a minute, and twice that: then each key lands during the last one's animation. */
export const KEY_GAP_MS = { quick: 134, frantic: 67 };
const FLIP_MS = 1200;
/** Matches --flip in the style sheet. */
const TILE_FLIP_MS = 420;

// Strings, because the script runner adds helpers of its own to functions that name functions.
const WATCH_LATENCY = `(() => {
  const isWatching = 'delays' in window;
  window.delays = { key: [], turning: [], flip: [] };
  if (isWatching) return;
  let pressed = null;
  let turnedAt = 0;
  addEventListener('keydown', (event) => (pressed = event), true);
  new MutationObserver(() => {
    if (pressed?.key.length !== 1 || !document.querySelector('.tile.typed')) return;
    const { timeStamp } = pressed;
    const list = timeStamp < turnedAt ? delays.turning : delays.key;
    pressed = null;
    // A task queued from an animation frame runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => list.push(performance.now() - timeStamp)));
  }).observe(document.body, { subtree: true, characterData: true, childList: true });
  addEventListener('animationstart', ({ animationName }) => {
    if (animationName !== 'flip') return;
    turnedAt = performance.now() + ${TILE_FLIP_MS};
    if (pressed?.key !== 'Enter') return;
    delays.flip.push(performance.now() - pressed.timeStamp);
    pressed = null;
  });
})()`;

const TIME_STATISTICS = `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => {
    if (document.querySelector('.bars')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.body, { subtree: true, childList: true });
  [...document.querySelectorAll('button')].find((button) => button.textContent.includes('Estadísticas')).click();
})`;

/** Makes two clicks as fast as each screen allows, and times the second until `goal` is painted. */
export const timeSecondClick = (first: string, second: string, goal: string) => `(async () => {
  const found = (find) => new Promise((resolve) => {
    const look = () => find() && (observer.disconnect(), resolve(find()));
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
  const button = (name) => found(() => [...document.querySelectorAll('button:not([aria-disabled=true])')]
    .find((each) => each.textContent.replace(/\\s+/g, ' ').includes(name)));
  (await button('${first}')).click();
  const choice = await button('${second}');
  const start = performance.now();
  choice.click();
  await found(() => document.querySelector('${goal}'));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
})()`;

const isReady = ({ page }: Running) =>
  until(page, `document.querySelector('letter-input input:focus') !== null`);

export async function startGame(running: Running, difficulty: string): Promise<void> {
  await running.click('7 letras');
  await running.click(difficulty);
  await isReady(running);
}

/** By default each row turns before the next, as for a player who reads its colours. */
async function typeRows(
  { page }: Running,
  words: string[],
  delay: number,
  waitMs = FLIP_MS,
): Promise<void> {
  for (const word of words) {
    await page.keyboard.type(`${word}\n`, { delay });
    await sleep(waitMs);
  }
}

export const typeGuesses = (running: Running, count: number) =>
  typeRows(running, GUESSES.slice(0, count), KEY_GAP_MS.quick);

async function winAndPlayAgain(running: Running): Promise<void> {
  await running.page.keyboard.type(`${running.secrets().join('\n')}\n`);
  await running.click('Jugar de nuevo');
  await isReady(running);
}

/** `turning` has the keys that came while a row was turning, and `key` the others. */
export async function latencies(running: Running, games: number, delay: number, waitMs = FLIP_MS) {
  await running.page.evaluate(WATCH_LATENCY);
  for (let game = 0; game < games; game++) {
    await typeRows(running, GUESSES, delay, waitMs);
    await typeRows(running, running.secrets(), delay, waitMs);
    await sleep(FLIP_MS - waitMs);
    await running.click('Jugar de nuevo');
    await isReady(running);
  }
  return running.page.evaluate<Record<'key' | 'turning' | 'flip', number[]>>('delays');
}

export async function playGames(running: Running, games: number): Promise<void> {
  await running.page.emulateMedia({ reducedMotion: 'reduce' });
  for (let game = 0; game < games; game++) await winAndPlayAgain(running);
}

/** From the click to the painted chart, some time after the menu has shown. */
export async function timeStatistics({ page }: Running, afterMs: number): Promise<number> {
  await page.getByRole('button', { name: 'Estadísticas' }).waitFor();
  await sleep(afterMs);
  return page.evaluate<number>(TIME_STATISTICS);
}

/** From the click on a difficulty to the painted board, straight after the start. */
export async function timeFirstBoard({ page }: Running): Promise<number> {
  await until(page, `document.querySelector('menu-screen') !== null`);
  return page.evaluate<number>(timeSecondClick('7 letras', 'Modo libre', '.board'));
}

export async function startFourBoards(running: Running): Promise<void> {
  await running.click('Variantes');
  await running.click('Cuádruple');
  await running.click('7');
  await running.click('Empezar');
  await isReady(running);
}

/** Wins, reads the analysis, which starts the worker, and begins another game. */
export async function useTheWorker(running: Running): Promise<void> {
  await running.page.keyboard.type(`${running.secrets().join('')}\n`);
  await running.click('Analizar partida');
  await until(running.page, `document.body.innerText.includes('Intento 1')`);
  await running.click('Volver');
  await running.click('Jugar de nuevo');
  await isReady(running);
}
