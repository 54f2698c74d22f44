import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/folders';
import { sampleOf } from '../support/format-samples';
import { launch } from './launch';
import { chooseFile } from './main-process';

const NAME = '<b>Ana</b>';

async function winToday(player, ...misses) {
  await player.click('Palabra del día');
  await player.heading('Calendario');
  await player.click('6 letras');
  await player.ready();
  const secret = player.secret();
  await player.guess(...misses, secret);
  await player.heading('¡Has ganado!');
  await player.toMenu();
  return secret;
}

test("format 1 becomes the first player's, and a second wins the same daily word", async () => {
  const profile = scratchFolder();
  cpSync(sampleOf(1, 'data'), join(profile, 'data'), { recursive: true });
  const first = await launch({ profile });
  const theme = ({ page }) => page.evaluate(() => document.documentElement.dataset.theme);
  const nameplate = ({ page }) => page.getByRole('complementary', { name: 'Jugador' });
  expect([await theme(first), await nameplate(first).count()]).toEqual(['dark', 0]);
  await first.click('Estadísticas', 'Historial');
  await expect.poll(() => first.page.locator('game-history li').count()).toBe(5);
  await first.click('Ver el tablero de Cazaletras');
  await first.heading('Clasificación');
  await first.click('Volver');
  await first.sees('Palabra del 25 de diciembre de 2026');
  await first.toMenu();
  const secret = await winToday(first, 'perros');

  await first.click('Cambiar de jugador', 'Añadir jugador');
  await first.page.getByLabel('Nombre', { exact: true }).fill('jugador 1');
  await first.click('Crear');
  await first.alerts('Ya hay un jugador que se llama');
  await first.page.getByLabel('Nombre', { exact: true }).fill(NAME);
  await first.click('Crear');
  await nameplate(first).getByText(NAME).waitFor();
  expect([await theme(first), await first.button('Continuar').count()]).toEqual(['light', 0]);
  expect(await winToday(first)).toBe(secret);
  await first.click('En casa');
  await first.page.getByRole('radio', { name: '6' }).check();
  await expect
    .poll(() => first.page.locator('.home-today li').allInnerTexts())
    .toEqual([
      expect.stringMatching(/Ana[^]*en 1 intento/),
      expect.stringMatching(/Jugador 1[^]*en 2 intentos/),
    ]);
  await first.toMenu();
  await chooseFile(first, join(scratchFolder(), 'una.json'));
  await first.click('Ajustes', 'Exportar');
  await first.alerts('No incluye a los demás jugadores.');
  await first.toMenu();
  await first.click('Cazaletras');
  const seat = (number) => first.page.getByLabel(`Nombre ${number}`).inputValue();
  expect([await seat(1), await seat(2)]).toEqual([NAME, 'Jugador 1']);
  await first.kill();

  const player = await launch({ profile });
  await player.heading('¿Quién juega?');
  const copy = join(scratchFolder(), 'copia.json');
  await chooseFile(player, copy);
  await player.click('Editar', `Eliminar a ${NAME}`, 'Exportar una copia y eliminar');
  await player.alerts('Copia guardada, con 1 partida.');
  await player.button(NAME).waitFor({ state: 'detached' });
  expect(Object.values(JSON.parse(readFileSync(copy, 'utf8')).players)).toEqual([NAME]);
  await player.click('Jugador 1');
  await player.button('Continuar').waitFor();
});
