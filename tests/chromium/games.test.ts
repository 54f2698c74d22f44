import { expect, test } from 'vitest';
import { checkTour } from '../support/screen-checks';
import { TOUR_PARTS } from '../support/tour';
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

test.for(TOUR_PARTS)('every screen fits and passes axe: %s', async (part) => {
  await checkTour(part, await launchInChromium({ viewport: null }));
});
