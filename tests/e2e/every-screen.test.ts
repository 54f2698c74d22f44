import axe from 'axe-core';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './launch';
import { tour } from './tour';

/** Set it to a folder to keep a picture of every screen. */
const PICTURES = process.env.ADIVINA_SCREENSHOTS;

const LOOKS = [
  { name: 'light', theme: 'Claro', size: [620, 820] },
  { name: 'dark-small', theme: 'Oscuro', size: [360, 560] },
  { name: 'dark-large-colour-blind', theme: 'Oscuro', size: [1800, 1100], colourBlind: true },
  {
    name: 'light-zoomed-colour-blind',
    theme: 'Claro',
    size: [620, 820],
    colourBlind: true,
    zoom: 2,
  },
];

const overflowOf = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { sideways: scrollWidth > clientWidth, down: scrollHeight > clientHeight };
  });

test.for(LOOKS)(
  'every screen fits and passes axe: $name',
  async ({ name, theme, size, colourBlind, zoom }) => {
    const player = await launch();
    const { page } = player;
    await player.resize(...size);
    await player.click('Ajustes');
    await page.getByLabel(theme).check();
    if (colourBlind) await page.getByLabel('Modo daltónico').check();
    await player.toMenu();
    if (zoom)
      await player.inWindow((window, factor) => window.webContents.setZoomFactor(factor), zoom);
    await page.evaluate(axe.source);

    const faults = [];
    let screens = 0;
    await tour(player, async (screen) => {
      screens++;
      if (PICTURES) await page.screenshot({ path: join(PICTURES, name, `${screen}.png`) });
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      for (const { id, nodes } of violations) faults.push(`${screen}: ${id} at ${nodes[0].target}`);
      const { sideways, down } = await overflowOf(page);
      if (sideways) faults.push(`${screen}: scrolls sideways`);
      if (down && !zoom && /^(play|menu|pause|difficulty)/.test(screen))
        faults.push(`${screen}: scrolls`);
    });
    expect(faults).toEqual([]);
    expect(screens).toBeGreaterThan(35);
  },
);
