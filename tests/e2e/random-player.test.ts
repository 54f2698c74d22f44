import { expect, test } from 'vitest';
import { encodeChallenge } from '../../src/core/games/adivina/challenge-code';
import { pick, seededRandom } from '../../src/core/values/random';
import { scratchFolder } from '../support/folders';
import { openStore } from '../support/play-service';
import { MISSES } from '../support/player';
import { launch } from './launch';

const STEPS = Number(process.env.ADIVINA_RANDOM_STEPS ?? 600);
const SEED = Number(process.env.ADIVINA_RANDOM_SEED ?? 1);

const KEYS = [
  ...'aeiosnrltcdkw7 ?',
  'Enter',
  'Enter',
  'Backspace',
  'Tab',
  'Shift+Tab',
  'ArrowLeft',
  'ArrowDown',
  'Control+a',
];
const PASTES = [
  'cañón',
  '<b>x</b>',
  '😀',
  'a'.repeat(300),
  '\u202eosa',
  '-3',
  encodeChallenge({ word: 'pared', limit: 60 }),
];
const SIZES = [
  [360, 560],
  [620, 820],
  [1400, 600],
  [400, 1000],
];

/** Somewhere on a control that a person could reach. */
function aimAt(choice) {
  const scope = document.querySelector('dialog.modal[open]') ?? document;
  const controls = [
    ...scope.querySelectorAll(
      'button:enabled:not(.key, .cell, .day), input:not(.visually-hidden), textarea, a, summary',
    ),
  ];
  const pieces = [...scope.querySelectorAll('.key, .cell:enabled, .day:enabled')];
  const pool = pieces.length > 0 && choice < 0.5 ? pieces : controls;
  const target = pool[Math.floor(((choice * 1000) % 1) * pool.length)];
  target?.scrollIntoView({ block: 'center' });
  const box = target?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

test(
  `${STEPS} random inputs (seed ${SEED}) leave no error, stuck screen or lost game`,
  { timeout: 120_000 + STEPS * 200 },
  async () => {
    const player = await launch();
    const { page, app } = player;
    // What would leave the window: quitting, the browser and the file dialogs.
    await app.evaluate(({ app: electronApp, shell, dialog }, filePath) => {
      electronApp.quit = () => undefined;
      shell.openExternal = async () => undefined;
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    }, `${scratchFolder()}/copia.json`);

    await player.start(5, '1 minuto');
    await player.guess('gatos');
    const random = seededRandom(SEED);
    const click = async () => {
      const point = await page.evaluate(aimAt, random());
      if (point) await page.mouse.click(...point, { clickCount: random() < 0.1 ? 2 : 1 });
    };
    const key = () => page.keyboard.press(pick(KEYS, random));
    const inputs = [
      ...Array(10).fill(click),
      ...Array(6).fill(key),
      ...Array(2).fill(() => player.enter(pick(Object.values(MISSES).flat(), random))),
      () => page.keyboard.press('Escape'),
      () => page.keyboard.insertText(pick(PASTES, random)),
      () =>
        random() < 0.3
          ? player.resize(...pick(SIZES, random))
          : app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend')),
    ];

    const screens = new Set();
    const movesSeen = new Map([[player.savedGames()[0].id, 1]]);
    for (let step = 0; step < STEPS; step++) {
      await pick(inputs, random)();
      screens.add(await page.evaluate(() => document.querySelector('.screen').localName));
      if (step % 20 > 0) continue;
      // A file can be filed away between the listing and the reading.
      const saved = await Promise.resolve()
        .then(player.savedGames)
        .catch(() => []);
      for (const { id, moves } of saved) if (moves.length > 0) movesSeen.set(id, moves.length);
      await page.locator('.screen :is(h1, h2)').first().waitFor();
    }

    expect(await page.locator('.notice').allTextContents()).toEqual([]);
    for (
      let presses = 0;
      presses < 3 && !(await page.locator('.top-bar, menu-screen').count());
      presses++
    )
      await page.keyboard.press('Escape');
    await player.toMenu();
    await player.kill();
    const { store, notices } = await openStore(player.dataFolder);
    for (const [id, moves] of movesSeen) {
      expect(
        (store.history.get(id) ?? store.saves.get(id)).record.moves.length,
      ).toBeGreaterThanOrEqual(moves);
    }
    expect(notices).toEqual([]);
    expect(screens.size).toBeGreaterThan(STEPS >= 10_000 ? 15 : 5);
    console.log(`${screens.size} screens, ${movesSeen.size} games`);
  },
);
