import { expect, test } from 'vitest';
import { faultsOnTour } from '../support/screen-checks';
import {
  playCazaletras,
  readAnalysis,
  readFullDefinition,
  winAdivina,
  winAhorcado,
} from '../support/whole-games';
import { launchInChromium } from './launch';

test('each game is played to its end', async () => {
  const player = await launchInChromium({ viewport: { width: 620, height: 820 } });
  console.log(`Chromium ${player.version}`);
  for (const length of [5, 6, 7]) {
    await readFullDefinition(player, await winAdivina(player, length, '3 minutos'));
    await readAnalysis(player);
    await player.toMenu();
  }
  await winAhorcado(player);
  await player.toMenu();
  await playCazaletras(player);
  expect(await player.page.locator('.ranking li').count()).toBe(2);
});

test('every screen fits the smallest window and passes axe', async () => {
  const player = await launchInChromium({
    viewport: { width: 360, height: 560 },
    colorScheme: 'light',
  });
  expect(
    await faultsOnTour(player, { name: 'chromium-small', picture: () => player.page.screenshot() }),
  ).toEqual([]);
});
