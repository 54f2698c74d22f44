import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TEXT_SIZES } from '../../src/core/players/settings';
import { scratchFolder } from '../support/folders';
import { layoutFaults } from '../support/layout-faults';
import { openStore } from '../support/play-service';
import { adivinaGame } from '../support/records';
import { screenChecker } from '../support/screen-checks';
import { launch } from './launch';

const zoomOf = (player) => player.inWindow((window) => window.webContents.getZoomFactor());
const faultsOf = async ({ page }, zoom = 1) =>
  (await page.evaluate(layoutFaults, { zoom, mayScroll: false })).faults;
const settled = ({ page }) =>
  page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));

/** In the window's own pixels, which is what the eye gets. */
async function sizesAt(player, zoom, width, textSelector) {
  await player.inWindow((window, factor) => window.webContents.setZoomFactor(factor), zoom);
  await player.page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 2, width / zoom);
  await settled(player);
  expect(await faultsOf(player, zoom), `at ${zoom}`).toEqual([]);
  const [tile, text] = await player.page.evaluate(
    (selector) => [
      document.querySelector('.board .tile').getBoundingClientRect().width,
      parseFloat(getComputedStyle(document.querySelector(selector)).fontSize),
    ],
    textSelector,
  );
  return { tile: tile * zoom, text: text * zoom };
}

test('zoom enlarges tiles and text and keeps all in sight, in a game and at its end', async () => {
  const player = await launch();
  const expectGrowth = async (textSelector) => {
    for (const [width, height] of [
      [620, 820],
      [1366, 768],
    ]) {
      await player.resize(width, height);
      const normal = await sizesAt(player, 1, width, textSelector);
      const larger = await sizesAt(player, 1.58, width, textSelector);
      const largest = await sizesAt(player, 2.07, width, textSelector);
      expect(larger.tile).toBeGreaterThan(normal.tile);
      expect(largest.tile).toBeGreaterThanOrEqual(larger.tile - 0.5);
      expect(larger.text).toBeGreaterThan(normal.text * 1.15);
      expect(largest.text).toBeGreaterThan(larger.text);
      await sizesAt(player, 1, width, textSelector);
    }
  };
  await player.start(5, '5 minutos');
  await player.guess('gatos');
  await expectGrowth('.key');
  await player.giveUp();
  await expectGrowth('.ending .definition');
});

test('the fullest ending shows its word and every button in the least window, at any size of text', async () => {
  const player = await launch();
  await player.addPlayer('Eva');
  await player.click('Palabra del día');
  await player.heading('Calendario');
  await player.click('7 letras');
  await player.ready();
  await player.guess(player.secret());
  await player.sees('¡A la primera!');
  await player.sees('Racha de 1 día');
  await player.resize(360, 560);
  const texts = [];
  for (const size of TEXT_SIZES)
    texts.push((await sizesAt(player, size / 100, 360, '.ending .definition')).text);
  expect(texts).toEqual([...new Set(texts)].sort((one, other) => one - other));
});

test('the size of the text is each player’s own, follows the keys and is kept', async () => {
  const first = await launch();
  await first.click('Ajustes');
  await first.page.getByLabel('150').check();
  await expect.poll(() => zoomOf(first)).toBeCloseTo(1.5);
  await first.page.keyboard.press('Control+NumpadAdd');
  await expect.poll(() => zoomOf(first)).toBeCloseTo(1.75);
  expect(await first.page.getByLabel('175').isChecked()).toBe(true);
  await first.toMenu();
  await first.click('Salir');
  await first.exited;

  const player = await launch({ profile: first.profile });
  expect(await zoomOf(player)).toBeCloseTo(1.75);
  await player.addPlayer('Eva');
  expect(await zoomOf(player)).toBeCloseTo(1);
  await player.click('Cambiar de jugador', 'Jugador 1');
  await expect.poll(() => zoomOf(player)).toBeCloseTo(1.75);
});

/** The WCAG ratios between the three fills, and of each letter on its fill. */
function contrasts() {
  const luminance = (colour) => {
    const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = colour.match(/[\d.]+/g).map((part) => linear(part / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const ratio = (...colours) =>
    Math.max(...colours.map(luminance)) / Math.min(...colours.map(luminance));
  const tiles = ['correct', 'present', 'absent'].map((mark) =>
    getComputedStyle(document.querySelector(`.tile.${mark}`)),
  );
  const fills = tiles.map(({ backgroundColor }) => backgroundColor);
  return {
    fills: Math.min(...fills.map((fill, index) => ratio(fill, fills.at(index - 1)))),
    letters: Math.min(...tiles.map(({ color, backgroundColor }) => ratio(color, backgroundColor))),
    shape: getComputedStyle(document.querySelector('.tile.correct'), '::after').content,
    look: `${fills} ${getComputedStyle(document.documentElement).backgroundColor}`,
  };
}

test('tile colours differ by 1.8:1 in every theme, and forced colours keep them', async () => {
  const { page, click } = await launch();
  await click('Ajustes');
  const looks = new Set();
  for (const theme of ['Claro', 'Oscuro']) {
    for (const highContrast of [true, false]) {
      for (const colourBlind of [true, false]) {
        await page.getByLabel(theme).check();
        await page.getByLabel('Alto contraste').setChecked(highContrast);
        await page.getByLabel('Modo daltónico').setChecked(colourBlind);
        const { fills, letters, shape, look } = await page.evaluate(contrasts);
        expect(fills, look).toBeGreaterThanOrEqual(1.8);
        expect(letters, look).toBeGreaterThanOrEqual(4.5);
        expect(shape).toBe(highContrast || colourBlind ? '""' : 'none');
        looks.add(look);
      }
    }
  }
  expect(looks.size).toBe(8);
  await page.emulateMedia({ forcedColors: 'active' });
  await page.locator('html[data-shapes]').waitFor();
  const forced = await page.evaluate(contrasts);
  expect(forced.fills).toBeGreaterThanOrEqual(1.8);
  expect(forced.shape).toBe('""');
  // The system paints its own background behind text, so no text may take that colour.
  const chosen = page.locator('.segmented :checked + span').first();
  expect(await chosen.evaluate((label) => getComputedStyle(label).color)).toBe(
    await page.evaluate(() => getComputedStyle(document.body).color),
  );
});

/** Steps through a row's animations, and lists the moments at which each part first shows. */
async function whenPartsShow() {
  while (!document.querySelector('.row.fresh')) await new Promise(requestAnimationFrame);
  const animations = document.getAnimations();
  const tiles = [...document.querySelectorAll('.row.fresh .tile')];
  const keyOf = (tile) =>
    [...document.querySelectorAll('.key')].find(
      (key) => key.textContent.trim() === tile.textContent,
    );
  const fill = (element) => getComputedStyle(element).backgroundColor;
  const hasShape = (element) => {
    const { content, opacity } = getComputedStyle(element, '::after');
    return content !== 'none' && opacity !== '0';
  };
  const [blank, plainKey] = ['.row.blank .tile', '.key.wide'].map((selector) =>
    fill(document.querySelector(selector)),
  );
  const moments = tiles.map(() => ({}));
  for (let time = 0; time < 1200; time += 10) {
    for (const animation of animations) animation.currentTime = time;
    tiles.forEach((tile, index) => {
      const seen = moments[index];
      if (fill(tile) !== blank) seen.tile ??= time;
      if (hasShape(tile)) seen.shape ??= time;
      if (fill(keyOf(tile)) !== plainKey) seen.key ??= time;
      if (hasShape(keyOf(tile))) seen.keyShape ??= time;
    });
  }
  return moments;
}

test('no shape or key shows its colour before its tile turns', async () => {
  const player = await launch();
  await player.click('Ajustes');
  await player.page.getByLabel('Modo daltónico').check();
  await player.toMenu();
  await player.challenge('cancion');
  await player.page.keyboard.type('pelotas');
  const watching = player.page.evaluate(whenPartsShow);
  await player.page.keyboard.press('Enter');
  const moments = await watching;
  expect(moments.map((seen) => Object.keys(seen).length)).toEqual([2, 2, 2, 4, 2, 4, 2]);
  for (const { tile, ...others } of moments) {
    expect(tile).toBeGreaterThan(0);
    expect(Math.min(...Object.values(others))).toBeGreaterThanOrEqual(tile);
  }
});

test.for([
  ['sol', 'mar'],
  ['refrigerador', 'supermercado'],
])('a board of nine tries for «%s» fits every view', async ([secret, guess]) => {
  const profile = scratchFolder();
  const { games, store } = await openStore(join(profile, 'data'));
  await games.save(adivinaGame(secret, [guess], { setup: { tries: 9 } }));
  await store.saver.settle();
  const player = await launch({ profile });
  await player.click('Continuar');
  await player.ready();
  expect(await player.page.locator('.board .tile').count()).toBe(secret.length * 9);
  expect(await (await screenChecker(player.page))(`play-${secret}`)).toEqual([]);
});

test('in a small window the result of an import is in view, and success looks unlike failure', async () => {
  const player = await launch();
  const file = join(scratchFolder(), 'copia.json');
  await player.app.evaluate(({ dialog }, filePath) => {
    let saves = 0;
    dialog.showSaveDialog = async () => ({ canceled: ++saves > 1, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, file);
  const message = player.page.getByRole('alert').locator('p');
  const fillOnceInView = async (text) => {
    await player.alerts(text);
    const bottom = () =>
      message.evaluate((line) => line.getBoundingClientRect().bottom - innerHeight);
    await expect.poll(bottom).toBeLessThanOrEqual(0);
    return message.evaluate((line) => getComputedStyle(line).backgroundColor);
  };
  await player.resize(420, 560);
  await player.click('Ajustes', 'Exportar');
  await player.alerts('Copia guardada');
  await player.click('Exportar');
  await expect.poll(() => message.count()).toBe(0);
  await player.click('Importar');
  await player.heading('Importar una copia');
  await player.click('Importar');
  const success = await fillOnceInView('La copia no trae nada nuevo');
  writeFileSync(file, 'hola');
  await player.click('Importar');
  expect(await fillOnceInView('no es una copia')).not.toBe(success);
});

test('the fullest menu, a game and its ending fit from 1366×768 at 150% to 4K', async () => {
  const sizes = [
    '911x432',
    '420x560',
    '620x820',
    '800x600',
    '1024x768',
    '1040x700',
    '1080x1880',
    '3840x2160',
  ];
  const views = sizes.map((size) => {
    const [width, height] = size.split('x').map(Number);
    return { width, height, zoom: 1, theme: 'light' };
  });
  const player = await launch();
  const check = await screenChecker(player.page, views);
  await player.addPlayer('Eva');
  await player.leaveGames(5, 7);
  const faults = await check('menu');
  await player.click('Continuar');
  await player.ready();
  faults.push(...(await check('play-7')));
  await player.giveUp();
  faults.push(...(await check('play-lost')));
  expect(faults).toEqual([]);
});
