import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { exportTo } from '../../src/main/transfer/export';
import { scratchFolder } from '../support/folders';
import { fileWith } from '../support/format-samples';
import { addToHistory, openStore } from '../support/play-service';
import { wonGames } from '../support/records';
import { launch } from './launch';
import { chooseFile, travelTo } from './main-process';

const openFromMenuBar = (player, screen) =>
  player.inWindow(
    (window, name) => window.webContents.send('adivina:event', { type: 'show', screen: name }),
    screen,
  );

test('the daily screen follows midnight, and a day that was only looked at leaves no trace', async () => {
  const player = await launch();
  await travelTo(player, '2026-12-29', '23:58');
  await player.click('Palabra del día', '20 de diciembre');
  await player.page.getByRole('dialog').getByRole('button', { name: '5 letras' }).click();
  await player.ready();
  await player.click('Volver');
  await player.button('20 de diciembre de 2026: sin jugar').waitFor();

  await openFromMenuBar(player, 'help');
  await player.heading('Cómo se juega');
  await travelTo(player, '2026-12-30', '23:59');
  await player.click('Volver');
  await player.sees('Hoy, 30 de diciembre');
  await travelTo(player, '2026-12-31', '00:00:01');
  await player.click('5 letras');
  await player.heading(/31 de diciembre/);
  await player.toMenu();
  expect(await player.button('Continuar').count()).toBe(0);
});

test('statistics come back current from an import, with their filters, and the history keeps its place', async () => {
  const source = await openStore(scratchFolder());
  await addToHistory(source.player, wonGames(45));
  const file = fileWith('');
  await exportTo(file, source.store, source.player);

  const player = await launch();
  const { page } = player;
  await chooseFile(player, file);
  // As where there is no such folder.
  await player.app.evaluate(({ app }) => {
    app.getPath = () => {
      throw new Error('no such folder');
    };
  });
  await player.click('Estadísticas');
  await page.getByLabel('Dificultad').selectOption('Modo libre');
  await openFromMenuBar(player, 'settings');
  await player.click('Importar');
  await player.sees('45 partidas');
  await player.click('Importar');
  await player.alerts('Copia importada.');
  await player.click('Exportar');
  await player.alerts('Copia guardada');
  expect(dirname((await player.app.evaluate(() => globalThis.openedAt))[1])).toBe(dirname(file));
  await player.click('Volver');
  await expect.poll(() => page.locator('.figures dd').first().textContent()).toBe('45');

  await player.click('Historial', 'Ver más');
  await expect.poll(() => page.locator('game-history li').count()).toBe(45);
  await player.button('Ver el tablero').last().scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await player.click('Ver el tablero');
  await player.heading('¡Has ganado!');
  await player.click('Volver');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
  expect(scrolled).toBeGreaterThan(500);
  await player.click('Adivina');
  expect(await page.getByLabel('Dificultad').locator(':checked').textContent()).toBe('Modo libre');
});
