import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addDays, localDay } from '../../src/core/values/calendar';
import { formatDay } from '../../src/renderer/text/format';
import { launch } from './launch';
import { chooseFile, travelTo } from './main-process';

const dayAfter = (days) => addDays(localDay(new Date()), days);

test('a lost word is met in the review, and comes back on its day after a restart', async () => {
  const [today, eve, dueDay] = [0, 1, 2].map(dayAfter);
  const first = await launch();
  await travelTo(first, today);
  await first.challenge('barco');
  await first.guess('gatos', 'tiene', 'niños', 'mesas', 'dijes', 'comen');
  await first.sees('Has perdido');
  await first.toMenu();
  await first.button(/^Mis palabras 1 para repasar/).click();
  await first.click('Repasar');
  await first.page.locator('.answer input:focus').waitFor();
  await first.sees('5 letras');
  await first.enter('buque');
  await first.alerts('Empieza por B.');
  expect(await first.page.content()).not.toMatch(/barco/i);
  await first.enter('barco');
  await first.heading('¡Correcto!');
  await first.page.getByRole('article', { name: 'barco' }).waitFor();
  await first.click('Siguiente');
  await first.sees(`Tu próximo repaso es el ${formatDay(dueDay)}.`);
  await first.kill();

  const second = await launch({ profile: first.profile });
  await travelTo(second, eve);
  await second.click('Mis palabras', 'Repasar');
  await second.heading('Estás al día');
  await travelTo(second, dueDay);
  await second.toMenu();
  await second.button(/^Mis palabras 1 para repasar/).click();
  await second.click('Repasar');
  await second.page.getByLabel('Tu respuesta').fill('barco');
  await second.click('Comprobar');
  await second.sees(`Vuelve el ${formatDay(addDays(dueDay, 11))}.`);
});

test('a word saved from its entry is asked, and exported with its note', async () => {
  const player = await launch();
  const { page } = player;
  await player.click('Diccionario');
  await page.getByLabel('Buscar una palabra').fill('albañil');
  const entry = page.getByRole('article', { name: 'albañil', exact: true });
  await entry.getByRole('button', { name: 'Guardar' }).click();
  await entry.getByRole('button', { name: 'Añadir nota' }).click();
  await page.getByLabel('Tu nota').fill('=bricklayer');
  await page.keyboard.press('Enter');
  await player.sees('Tu nota: =bricklayer');
  await player.toMenu();

  await player.click('Mis palabras');
  await page.getByLabel('Buscar una palabra').fill('zzz');
  await player.sees('0 palabras');
  await page.getByLabel('Buscar una palabra').fill('albanil');
  await page.getByLabel('Elegir albañil').check();
  const file = join(player.profile, 'palabras.csv');
  await chooseFile(player, file);
  await player.click('Exportar', 'Para Excel');
  await player.alerts('Archivo guardado, con 1 palabra.');
  expect(readFileSync(file, 'utf8')).toMatch(/\r\nalbañil;.*;"'=bricklayer";/);

  await player.click('Repasar', 'No me acuerdo');
  await player.heading('Era «albañil»');
  await player.click('Siguiente', 'Pista');
  await page.locator('.answer input:focus').waitFor();
  await player.enter('alba;il');
  await player.heading('¡Correcto, con pista!');
});
