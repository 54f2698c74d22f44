import { playableEntries } from '../../src/core/lists/list-round';
import { SHEET_KINDS, SHEET_NAMES } from '../../src/core/paper/options';
import { makeSheet } from '../../src/core/paper/sheet';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { fromRoot } from '../paths';
import { until, type Running } from './app-launcher';
import { glossaryLists, writeLists } from './glossary-lists';
import { median, rounded } from './numbers';
import { row, runBench } from './run-bench';

const SIZES = [5, 20, 60, 100, 10_000];
const DEALS = 5;
const USUAL = { lists: 200, words: 20 };

const lexicon = new Dictionaries(fromRoot('dictionaries'));
const glossaryList = glossaryLists(lexicon);

// A string, because the script runner adds helpers of its own to functions that name functions.
const WATCH_SHEETS = `(() => {
  let pressedAt = 0;
  addEventListener('click', ({ timeStamp }) => ([pressedAt, window.sheetMs] = [timeStamp, null]), true);
  const note = () => (window.sheetMs = performance.now() - pressedAt);
  addEventListener('laid-out', () => requestAnimationFrame(() => setTimeout(note)), true);
})()`;

/** By kind: the milliseconds from each press to its painted preview. */
async function timeSheets({ page, click }: Running, list: string) {
  async function timePress(name: string): Promise<number> {
    await click(name);
    return until<number>(page, 'sheetMs');
  }
  await page.evaluate(WATCH_SHEETS);
  for (const name of ['Mis listas', list]) await click(name);
  const times = [];
  for (const kind of SHEET_KINDS) {
    const presses = [await timePress(kind === 'crossword' ? 'Imprimir' : SHEET_NAMES[kind])];
    while (presses.length < DEALS) presses.push(await timePress('Otra'));
    times.push({ kind, presses });
  }
  return times;
}

/** How many words each usual list gets into its crossword. */
const placedCounts = (): number[] =>
  Array.from({ length: USUAL.lists }, (_, seed) => {
    const options = { seed, portion: 0, isHard: false, isByClues: false, allowsRelatives: false };
    const entries = playableEntries(glossaryList(USUAL.words, seed));
    const { leftOut } = makeSheet('', entries, { kind: 'crossword', ...options }, lexicon);
    return USUAL.words - leftOut.flatMap((each) => each.entries).length;
  });

await runBench(async ({ launcher, game }) => {
  const slowestMs: Record<string, number> = {};
  for (const size of SIZES) {
    const profile = launcher.newProfile();
    await writeLists(profile, { Vocabulario: glossaryList(size) });
    const times = await launcher.with(game, profile, (app) => timeSheets(app, 'Vocabulario'));
    for (const { kind, presses } of times) {
      const slowest = rounded(Math.max(...presses));
      row(
        `${SHEET_NAMES[kind]} of ${size}, median`,
        rounded(median(presses)),
        'ms',
        `slowest ${slowest}, target 1000`,
      );
      slowestMs[`${kind}-${size}`] = slowest;
    }
  }
  const counts = placedCounts();
  const placedPercent = rounded(
    (100 * counts.reduce((sum, count) => sum + count)) / (USUAL.lists * USUAL.words),
    1,
  );
  const fewestPlaced = Math.min(...counts);
  row(`Words in the crosswords of ${USUAL.lists} lists`, placedPercent, '%', 'target 90');
  row('Words in the worst of them', fewestPlaced, '', `of ${USUAL.words}`);
  console.log(JSON.stringify({ slowestMs, placedPercent, fewestPlaced }));
});
