import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom, shuffled } from '../../src/core/values/random';
import { consult } from '../../src/core/words/consult';
import { ENTRIES_WHILE_TYPING } from '../../src/core/words/consultation';
import { fold } from '../../src/core/words/letters';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { fromRoot } from '../paths';
import type { Running } from './app-launcher';
import { KEY_GAP_MS } from './app-play';
import { median, percentile, rounded, timed } from './numbers';
import { row, runBench } from './run-bench';

const WORDS = 30;
/** Inflected, misspelt and no word at all: the searches that do the most work. */
const HARD_CASES = [
  'tuvieron',
  'dimelo',
  'se lo ha comido',
  'te echo de menos',
  'jente',
  'aserrimo',
  'desvergonsadamente',
  'xqzxqzxqzxqz',
];

// A string, because the script runner adds helpers of its own to functions that name functions.
const WATCH_SEARCHES = `(() => {
  window.delays = [];
  const pending = new Map();
  let pressedAt = 0;
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), true);
  addEventListener('input', ({ target, data }) => data?.length === 1 && pending.set(target.value, pressedAt), true);
  const findings = document.querySelector('.findings');
  new MutationObserver(() => {
    if (!pending.has(findings.dataset.text)) return;
    // An answer overtaken by the next key counts as arriving with that key's.
    const waiting = [...pending.values()];
    pending.clear();
    requestAnimationFrame(() => setTimeout(() => delays.push(...waiting.map((at) => performance.now() - at))));
  }).observe(findings, { attributeFilter: ['data-text'] });
})()`;

async function typeAll({ page, click }: Running, words: string[]): Promise<number[]> {
  await click('Diccionario');
  const field = page.getByLabel('Buscar una palabra');
  await field.waitFor();
  await page.evaluate(WATCH_SEARCHES);
  await sleep(1000);
  for (const word of words) {
    await page.keyboard.type(word, { delay: KEY_GAP_MS.quick });
    await sleep(300);
    await field.clear();
    await sleep(100);
  }
  return page.evaluate<number[]>('delays');
}

await runBench(async ({ launcher, game }) => {
  const lexicon = new Dictionaries(fromRoot('dictionaries'));
  const drawn = shuffled(lexicon.entries(), seededRandom(1)).slice(0, WORDS);
  const words = [...drawn.map(({ word }) => fold(word).replaceAll('ñ', 'n')), ...HARD_CASES];
  const texts = words.flatMap((word) => [...word].map((_, at) => word.slice(0, at + 1)));

  const search = (text: string) =>
    timed(() => consult({ text, level: null, topic: null, limit: ENTRIES_WHILE_TYPING }, lexicon))
      .ms;
  search('');
  const searches = texts.map(search);
  const painted = await launcher.with(game, launcher.newProfile(), (app) => typeAll(app, words));
  if (painted.length !== texts.length)
    throw new Error(`${painted.length} of ${texts.length} keys were answered`);

  row('Search alone, median', median(searches), 'ms', `${texts.length} keys`);
  row('Search alone, p95', percentile(searches, 0.95), 'ms');
  row('Key to painted entries, the first', painted[0] ?? NaN, 'ms');
  row('Key to painted entries, median', median(painted), 'ms');
  row('Key to painted entries, p95', percentile(painted, 0.95), 'ms', 'target 50');
  const p95 = (values: number[]) => rounded(percentile(values, 0.95), 1);
  console.log(JSON.stringify({ searchP95Ms: p95(searches), keyP95Ms: p95(painted) }));
});
