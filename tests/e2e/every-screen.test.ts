import { expect, test } from 'vitest';
import { faultsOnTour } from '../support/screen-checks';
import { launch } from './launch';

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

test.for(LOOKS)(
  'every screen fits and passes axe: $name',
  async ({ name, theme, size, colourBlind, zoom }) => {
    const player = await launch();
    await player.resize(...size);
    await player.click('Ajustes');
    await player.page.getByLabel(theme).check();
    if (colourBlind) await player.page.getByLabel('Modo daltónico').check();
    await player.toMenu();
    if (zoom)
      await player.inWindow((window, factor) => window.webContents.setZoomFactor(factor), zoom);

    // Playwright's own screenshot crops a zoomed window.
    const capture = async (window) => (await window.capturePage()).toPNG().toString('base64');
    const picture = async () => Buffer.from(await player.inWindow(capture), 'base64');
    expect(await faultsOnTour(player, { name, picture, mayScroll: Boolean(zoom) })).toEqual([]);
  },
);
