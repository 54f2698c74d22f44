import axe from 'axe-core';
import { join } from 'node:path';
import { expect } from 'vitest';
import { replaceFile } from '../../src/main/files/replace-file';
import { layoutFaults } from './layout-faults';
import { screenOn } from './screens';
import { tour } from './tour';

/** Set it to a folder to keep a picture of every screen in every view. */
const PICTURES = process.env.ADIVINA_SCREENSHOTS;

const VIEWS = [
  { width: 1920, height: 1080, zoom: 1, theme: 'dark' },
  { width: 1920, height: 1080, zoom: 2, theme: 'dark' },
  { width: 360, height: 560, zoom: 1, theme: 'dark', rules: ['color-contrast'] },
  { width: 360, height: 560, zoom: 2, theme: 'light' },
  { width: 1280, height: 720, zoom: 2, theme: 'light' },
  { width: 1280, height: 720, zoom: 1, theme: 'light', rules: 'all' },
];

/** The menu is also seen in the window that a newcomer gets. */
const FIRST_WINDOW = { width: 1040, height: 700, zoom: 1, theme: 'light' };

/** By a stop's name. Enlarged, only a game has to fit whole. */
const mayScroll = (screen, zoom) =>
  !(zoom > 1 ? /^play-/ : /^(play-|menu|pause|difficulty)/).test(screen);

async function settle(theme) {
  document.documentElement.dataset.theme = theme;
  scrollTo(0, 0);
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  // A sheet is shrunk to its place by a ResizeObserver, which runs only when a frame is drawn.
  if (!document.querySelector('sheet-preview')) return;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}

async function axeFaults(page, rules) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async (runOnly) => {
      const options = { preload: false, resultTypes: ['violations'], runOnly };
      const { violations } = await window.axe.run(options);
      return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
    },
    rules === 'all' ? undefined : rules,
  );
}

/** Returns a check of whatever is on screen, in every view. Each view is emulated: it is much quicker. */
export async function screenChecker(page, views = VIEWS) {
  const devtools = await page.context().newCDPSession(page);
  return async (screen) => {
    const faults = [];
    const shown = screen.startsWith('menu') ? [FIRST_WINDOW, ...views] : views;
    for (const { width, height, zoom, theme, rules } of shown) {
      const view = `${width}x${height}@${zoom * 100}`;
      await devtools.send('Emulation.setDeviceMetricsOverride', {
        width: width / zoom,
        height: height / zoom,
        deviceScaleFactor: PICTURES ? zoom : 1,
        mobile: false,
      });
      await page.waitForFunction((wanted) => innerWidth === wanted, width / zoom, { polling: 5 });
      await page.evaluate(settle, theme);
      const layout = await page.evaluate(layoutFaults, {
        zoom,
        mayScroll: mayScroll(screen, zoom),
      });
      // A check that finds nothing to measure would always pass.
      expect(layout.measured, screen).toBeGreaterThan(2);
      const found = [...layout.faults.slice(0, 4), ...(rules ? await axeFaults(page, rules) : [])];
      faults.push(...found.map((fault) => `${screen} ${view}: ${fault}`));
      if (PICTURES) {
        const { data } = await devtools.send('Page.captureScreenshot', { optimizeForSpeed: true });
        await replaceFile(join(PICTURES, view, `${screen}.png`), Buffer.from(data, 'base64'));
      }
    }
    return faults;
  };
}

/** Fails with what axe finds, and what does not fit, on every screen of a part of the tour. Returns its stops. */
export async function checkTour(part, player) {
  const check = await screenChecker(player.page);
  const stops = [];
  await tour(part, player, async (screen) => {
    const isShared = (await player.page.locator('.nameplate').count()) > 0;
    stops.push({ element: await screenOn(player.page), isShared });
    expect.soft((await check(screen)).join('\n'), screen).toBe('');
  });
  expect(stops.length).toBeGreaterThan(0);
  return stops;
}
