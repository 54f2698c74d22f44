import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readList } from '../../src/core/lists/reading/read-list';
import { revisedList } from '../../src/core/lists/revise';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { newId } from '../../src/main/store/ids';
import { LISTS } from '../../src/main/store/kinds';
import { RecordFile } from '../../src/main/store/record-file';
import { fromRoot } from '../paths';
import { until, type Running } from './app-launcher';
import { median, rounded, timed } from './numbers';
import { row, runBench } from './run-bench';

const lexicon = new Dictionaries(fromRoot('dictionaries'));
const ENTRIES = lexicon
  .entries()
  .filter(({ word }) => word.length > 1)
  .map(({ word, definition }) => ({ written: word, clue: definition }));

const cells = (rows: number) =>
  ENTRIES.slice(0, rows)
    .map(({ written, clue }) => `${written}\t${clue}`)
    .join('\n');

/** Each is read at a tenth of its size, and whole. */
const SOURCES: [string, number, (size: number) => string][] = [
  ['entries', 10_000, cells],
  ['rows of 970 commas', 1000, (size) => `sol${',mar'.repeat(970)}\n`.repeat(size)],
  ['tags in one word', 24_000, (size) => `cono${'<br>'.repeat(size)}cer: to know\npoder: can`],
  ['rows of one word', 6000, (size) => cells(size).replace(/^[^\t]+/gm, 'sol')],
  [
    'lines of «#a column:9»',
    10_000,
    (size) => `${'#a column:9\n'.repeat(size)}${cells(size / 10)}`,
  ],
];

function timeReading(text: string): number {
  return median(Array.from({ length: 5 }, () => timed(() => readList(text, {}, lexicon)).ms));
}

/** Notes in `longest` the longest that the page, or the main process, has taken to answer. */
const WATCH = `(async () => {
  window.longest = 0;
  for (;;) {
    const start = performance.now();
    await window.adivina.request('play:pause', null);
    await new Promise(requestAnimationFrame);
    window.longest = Math.max(window.longest, performance.now() - start);
  }
})(), null`;

async function timeLongList({ page, click }: Running) {
  await click('Mis listas');
  await click('Nueva lista');
  await until(page, `!!document.querySelector('input[type=file]')`);
  await page.evaluate(`window.text = ${JSON.stringify(cells(10_000))}, null`);
  await page.evaluate(WATCH);
  const start = performance.now();
  await page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'lista.txt'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }`);
  await until(page, `!!document.querySelector('.list-preview')`);
  const shownMs = performance.now() - start;
  await until(page, `!!document.querySelector('.list-preview[aria-busy=false]')`);
  const wholeMs = performance.now() - start;
  const longestMs = await page.evaluate<number>('longest');
  await page.evaluate(`document.querySelector('[aria-label="Pista 1"]').focus()`);
  const keys = [];
  for (const key of 'abcdefghi') {
    await page.evaluate('longest = 0');
    await page.keyboard.type(key, { delay: 300 });
    keys.push(await page.evaluate<number>('longest'));
  }
  return { shownMs, wholeMs, longestMs, keyMs: median(keys) };
}

async function writeLists(profile: string, size: number): Promise<string> {
  const lists = Array.from({ length: 200 }, (_, index) => {
    const content = { name: `Lista ${index}`, anyLetters: false, entries: ENTRIES.slice(0, size) };
    return revisedList(null, content, { id: randomUUID(), stamp: index + 1 }, newId);
  });
  const folder = join(profile, 'data', 'shared');
  mkdirSync(folder, { recursive: true });
  await new RecordFile(join(folder, 'lists.jsonl'), LISTS.name).replace(lists);
  return profile;
}

/** Once the lists have been read from disk. */
async function timeOverview({ page, click }: Running): Promise<number> {
  await click('Mis listas');
  await until(page, `document.querySelectorAll('.list-cards .card').length === 200`);
  const times = [];
  for (let turn = 0; turn < 9; turn++) {
    const ask = `(async () => {
      const start = performance.now();
      await window.adivina.request('lists:all', null);
      return performance.now() - start;
    })()`;
    times.push(await page.evaluate<number>(ask));
  }
  return median(times);
}

await runBench(async ({ launcher, game }) => {
  const growth = SOURCES.map(([name, size, textOf]) => {
    const [tenth, whole] = [timeReading(textOf(size / 10)), timeReading(textOf(size))];
    row(`Reading ${size} ${name}`, whole, 'ms', `x${rounded(whole / tenth, 1)} of a tenth`);
    return whole / tenth;
  });

  const long = await launcher.with(game, launcher.newProfile(), timeLongList);
  row('10,000 entries, first rows shown', long.shownMs, 'ms');
  row('10,000 entries, all rows shown', long.wholeMs, 'ms');
  row('Longest wait of the window meanwhile', long.longestMs, 'ms');
  row('Longest frame after a key in one of them', long.keyMs, 'ms');

  const overview = async (size: number) =>
    launcher.with(game, await writeLists(launcher.newProfile(), size), timeOverview);
  const [shortMs, longMs] = [await overview(20), await overview(500)];
  row('«Mis listas», 200 lists of 20', shortMs, 'ms');
  row('«Mis listas», 200 lists of 500', longMs, 'ms', `x${rounded(longMs / shortMs, 1)}`);

  const figures = { ...long, readingGrowth: Math.max(...growth), overviewRatio: longMs / shortMs };
  console.log(
    JSON.stringify(figures, (_, value: unknown) =>
      typeof value === 'number' ? rounded(value, 1) : value,
    ),
  );
});
