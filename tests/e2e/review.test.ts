import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addDays, localDay } from '../../src/core/values/calendar';
import { formatDay } from '../../src/renderer/text/format';
import { lexicon } from '../support/context';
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
  await first.click('Mis palabras');
  await first.sees('no se muestra');
  expect(await first.page.content()).not.toMatch(/barco/i);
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
  await second.click('1 para repasar');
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
  await page.keyboard.type('alba');
  await page.getByRole('button', { name: 'ñ', exact: true }).click();
  await player.enter('il');
  await player.heading('¡Correcto, con pista!');
});

test('a new player starts on ten words in two clicks, goes on after a restart, and finds them due', async () => {
  const first = await launch();
  await travelTo(first, dayAfter(0));
  await first.click('Mis palabras', 'Aprender palabras nuevas', 'Empezar');
  const words = [];
  const placeIn = async (page) => parseInt(await page.locator('.place').textContent());
  async function studyFive({ page, enter, heading }) {
    const next = async (selector) => {
      const left = await page.locator(selector).elementHandle();
      await page.locator('.primary:focus').waitFor();
      await page.keyboard.press('Enter');
      await page.waitForFunction((element) => !element.isConnected, left);
    };
    for (let count = 0; count < 5; count++) {
      words.push(await page.locator('.lesson article').first().getAttribute('aria-label'));
      await next('.lesson');
    }
    for (let count = 0; count < 5; count++) {
      const choices = await page.locator('.choice').allInnerTexts();
      const word = words[(await placeIn(page)) - 1];
      await page.keyboard.press(choices.find((text) => text.split('\n').at(-1) === word)[0]);
      await heading('¡Correcto!');
      await next('.four-choices');
    }
    for (let count = 0; count < 5; count++) {
      await page.locator('.answer input:focus').waitFor();
      await enter(words[(await placeIn(page)) - 1]);
      await heading('¡Correcto!');
      await next('.question');
    }
  }
  await studyFive(first);
  await first.kill();

  const second = await launch({ profile: first.profile });
  await travelTo(second, dayAfter(0));
  await second.click('Continuar');
  await studyFive(second);
  await second.heading('¡10 palabras nuevas!');
  await second.sees(/^10 de \d/);
  await second.sees(`Tu próximo repaso es el ${formatDay(dayAfter(2))}.`);
  expect(new Set(words).size).toBe(10);

  await travelTo(second, dayAfter(1));
  await second.click('Menú', 'Mis palabras');
  await second.sees('Estás al día');
  await travelTo(second, dayAfter(2));
  await second.click('Aprender palabras nuevas');
  await second.heading('Primero, el repaso');
  await second.toMenu();
  await second.click('10 para repasar');
  await second.sees('1 de 10');
});

test('the focus stays near a word that leaves the list, and after the last «Ver más»', async () => {
  const player = await launch();
  const { page } = player;
  const words = lexicon
    .secrets(5)
    .slice(0, 32)
    .map(({ word }) => word);
  await page.evaluate(async (saved) => {
    for (const word of saved)
      await window.adivina.request('learning:choose', { word, choice: 'saved' });
  }, words);
  await player.click('Mis palabras');
  await page.getByLabel('Hoy').check();
  await player.click('Ver más');
  await page.locator('.my-words > li:nth-child(31) .status:focus').waitFor();
  await page.keyboard.press('Enter');
  await player.click('Ya la sé');
  await player.sees('31 palabras');
  await page.locator('.my-words > li:nth-child(31) .status:focus').waitFor();
});
