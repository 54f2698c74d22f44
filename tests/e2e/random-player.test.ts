import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/values/random';
import { scratchFolder } from '../support/folders';
import { sampleOf } from '../support/format-samples';
import { pasteList } from '../support/lists';
import { openStore } from '../support/play-service';
import { everyScreen } from '../support/screens';
import { gameLedger } from './game-ledger';
import { launch } from './launch';
import { CLUED_LIST, LARGE, randomInputs, SMALL } from './random-inputs';

const STEPS = Number(process.env.ADIVINA_RANDOM_STEPS ?? 500);
const SEED = Number(process.env.ADIVINA_RANDOM_SEED ?? 1);
/** A run this long has to come upon every screen. */
const THOROUGH_STEPS = 10_000;
/** The window is small and large in turn, and now and then of some other size. */
const STEPS_A_SIZE = 100;
/** What a thorough run must also come upon, though it is no screen of its own. */
const PARTS = {
  import: 'import-form',
  imported: '.import-result',
  conjugation: '.tenses',
  'new word': 'review-screen .lesson',
};

/** A change of player reloads the page under whatever is being done. A failure with no reload stands. */
async function unlessReloaded(page, reloads, task) {
  const before = reloads.count;
  try {
    await page.locator('.screen').waitFor({ state: 'attached' });
    return await task();
  } catch (error) {
    await expect
      .poll(() => reloads.count, { message: error.stack, timeout: 5000 })
      .toBeGreaterThan(before);
    return null;
  }
}

/** Stands in for what would leave the window: quitting, the browser and the file dialogs. */
const keepInside = ({ app }, folder) =>
  app.evaluate(
    ({ BrowserWindow, dialog, shell }, saved) => {
      BrowserWindow.getAllWindows()[0].close = () => undefined;
      shell.openExternal = async () => undefined;
      shell.openPath = async () => '';
      // One file of each type, so that no PDF or page overwrites the copy.
      dialog.showSaveDialog = async (_window, { defaultPath }) => ({
        filePath: `${saved}.${defaultPath.split('.').at(-1)}`,
      });
      dialog.showOpenDialog = async () => ({ filePaths: [`${saved}.json`] });
    },
    join(folder, 'saved'),
  );

/** Runs in the page. */
function look(parts) {
  // The document hears a press by any means, and hears it before the import is undone.
  document.onclick ??= ({ target }) => {
    if (target.closest('.import-result button')) void window.onUndo();
  };
  const shown = Object.keys(parts).filter((name) => document.querySelector(parts[name]));
  return {
    shown: [document.querySelector('.screen').localName, ...shown],
    width: outerWidth,
    isShared: document.querySelector('.nameplate') !== null,
  };
}

test(
  `${STEPS} random inputs (seed ${SEED}) leave no error, stuck screen or lost game`,
  { timeout: 120_000 + STEPS * 300 },
  async () => {
    const [profile, files] = [scratchFolder(), scratchFolder()];
    const { household } = (await openStore(join(profile, 'data'))).store;
    for (const name of ['Ana', 'Luis']) await household.add(name);
    const player = await launch({ profile });
    const { page } = player;
    await keepInside(player, files);
    await player.click('Ana');
    await pasteList(player, 'Viernes', CLUED_LIST);
    await player.click('Guardar');
    await player.sees('Para casa');
    await player.toMenu();
    await player.start(5, '1 minuto');
    await player.guess('gatos');

    const ledger = gameLedger(player);
    const copy = join(files, 'saved.json');
    const reached = new Set();
    const sharedAt = { small: new Set(), large: new Set() };
    await page.exposeFunction('onUndo', () => {
      reached.add('undo');
      ledger.undo();
    });
    const random = seededRandom(SEED);
    async function observe() {
      const { shown, width, isShared } = await page.evaluate(look, PARTS);
      const size = width < 420 ? 'small' : width > 1800 ? 'large' : null;
      if (isShared && size) sharedAt[size].add(shown[0]);
      for (const name of shown) reached.add(name);
      if (shown.includes('import')) await ledger.offer(copy);
    }
    const inputs = randomInputs(player, random, observe);
    const reloads = { count: 0 };
    page.on('framenavigated', () => reloads.count++);
    async function step(number) {
      // Now and then the copy is another household's, until the next export replaces it.
      if (number % 1000 === 0) copyFileSync(sampleOf(2, 'export.json'), copy);
      if (number % STEPS_A_SIZE === 0) {
        const size = (number / STEPS_A_SIZE) % 2 === 0 ? SMALL : LARGE;
        await player.inWindow((window, sides) => window.setContentSize(...sides), size);
      }
      await unlessReloaded(page, reloads, async () => {
        await pick(inputs, random)();
        await observe();
      });
      expect(player.errors, `step ${number}`).toEqual([]);
      if (number % 1000 === 999) console.log(`step ${number + 1}: ${reached.size} places`);
      if (number % 20 > 0) return;
      ledger.note();
      await page.locator('.screen :is(h1, h2)').first().waitFor();
      const notices = () => page.locator('.notice').allTextContents();
      expect((await unlessReloaded(page, reloads, notices)) ?? []).toEqual([]);
    }
    for (let number = 0; number < STEPS; number++) await step(number);

    await player.kill();
    const { store, notices } = await openStore(player.dataFolder);
    const checked = await ledger.check(store);
    expect(notices).toEqual([]);
    for (const file of readdirSync(files)) reached.add(file);
    const screens = everyScreen().filter((name) => reached.has(name));
    const wanted = [...everyScreen(), ...Object.keys(PARTS), 'undo', 'saved.pdf'];
    const missed = wanted.filter((name) => !reached.has(name));
    const { small, large } = sharedAt;
    console.log(
      `${screens.length} screens (with several players, ${small.size} small and ${large.size} large), ${ledger.played.size} games, ${checked} checked, ${store.household.players.length} players; missed: ${missed.join(', ')}`,
    );
    expect(screens.length).toBeGreaterThanOrEqual(10);
    expect(ledger.played.size).toBeGreaterThan(0);
    const isThorough = STEPS >= THOROUGH_STEPS;
    expect(Math.min(small.size, large.size)).toBeGreaterThan(isThorough ? screens.length / 2 : 0);
    if (!isThorough) return;
    expect(missed).toEqual([]);
    expect(checked).toBeGreaterThan(0);
  },
);
