import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/folders';
import { resultsOf } from '../support/lists';
import { playerOf } from '../support/player';
import { sharePage } from '../support/shared-page';

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: inject('chromium') });
});
afterAll(() => browser.close());

/** One browser's storage, and one file that the teacher may write again. */
async function classroom(words) {
  const file = join(scratchFolder(), 'lista.html');
  const context = await browser.newContext({ viewport: { width: 420, height: 700 } });
  const tabs = [];
  onTestFinished(async () => {
    await context.close();
    expect(tabs.flatMap(({ errors }) => errors)).toEqual([]);
  });
  const share = (written) => sharePage(file, written);
  const address = await share(words);
  async function open(name = '') {
    const tab = playerOf(await context.newPage());
    tabs.push(tab);
    await tab.page.goto(address);
    await tab.page.getByLabel('Tu nombre').fill(name);
    return { ...tab, handedIn: () => tab.page.getByLabel('Tu resultado').inputValue() };
  }
  return { share, open };
}

async function find(tab, word, onward) {
  await tab.ready();
  await tab.guess(word);
  await tab.click(onward);
}

const giveUp = (tab, onward) => tab.click('Rendirse', 'Sí, me rindo', onward);

test('the first score stands, for one pupil and one version of the list', async () => {
  const { share, open } = await classroom(['sol', 'mar', 'pan']);
  const ana = await open('Ana');
  await ana.click('Empezar');
  await find(ana, 'sol', 'Siguiente');
  await giveUp(ana, 'Siguiente');
  await giveUp(ana, 'Ver el resumen');
  await ana.click('Repetir las 2 falladas');
  await find(ana, 'mar', 'Siguiente');
  await giveUp(ana, 'Ver el resumen');
  await ana.click('Repetir la fallada');
  await giveUp(ana, 'Ver el resumen');
  const result =
    'Adivina la Palabra · Semana 2 (Casillas)\nAna\nAciertos: 1 de 3\n🟩⬜⬜\nAl repetir las falladas: 1 de 2';
  expect(await ana.handedIn()).toBe(result);
  expect((await resultsOf(ana))[1]).toMatch(/^mar: Fallada\s+Recuperada$/);

  const luis = await open();
  expect(await luis.page.locator('main').textContent()).not.toMatch(/Ana|1 de 3/);
  await luis.page.getByLabel('Tu nombre').fill('Luis');
  await luis.click('Empezar');
  await luis.heading('1 de 3');
  await luis.click('Inicio');
  await luis.page.getByLabel('Tu nombre').fill('ana');
  await luis.click('Ver el resumen');
  expect(await luis.handedIn()).toBe(result);

  await share(['luna', 'mar']);
  const later = await open('Ana');
  await later.click('Empezar$');
  await later.heading('1 de 2');
});

test('a corrected word costs a pupil nothing, during the round or after it', async () => {
  const { share, open } = await classroom(['sol', 'mar', 'baca']);
  const before = await open('Ana');
  await before.click('Empezar');
  await find(before, 'sol', 'Siguiente');
  await before.ready();
  await before.guess('pan');

  await share(['sol', 'mar', 'vaca']);
  const during = await open('Ana');
  await during.click('Continuar');
  await during.heading('2 de 3');
  await during.page.getByLabel('P, no está').first().waitFor();
  await find(during, 'mar', 'Siguiente');
  await find(during, 'vaca', 'Ver el resumen');

  await share(['sal', 'mar', 'vaca']);
  const after = await open('Ana');
  await after.click('Ver el resumen');
  expect(await after.handedIn()).toContain('Aciertos: 3 de 3');
});

test('a ring keeps its answers when a word is corrected, and not when the words are replaced', async () => {
  const { share, open } = await classroom(['ala', 'luna', 'baca']);
  const answer = async ({ page }, word) => {
    await page.getByLabel('Tu respuesta').fill(word);
    await page.keyboard.press('Enter');
    await expect
      .poll(() => page.evaluate(() => Object.values(localStorage).join()))
      .toContain(`"typed":"${word}"`);
  };
  const before = await open('Ana');
  await before.page.getByLabel('De la A a la Z').check();
  await before.click('Empezar');
  await answer(before, 'ala');

  await share(['ala', 'luna', 'vaca']);
  const during = await open('Ana');
  await during.click('Continuar');
  await answer(during, 'luna');
  await answer(during, 'vaca');
  await during.click('Ver el resumen');
  expect(await during.handedIn()).toContain('Aciertos: 3 de 3');

  const luis = await open('Luis');
  await luis.click('Empezar');
  await find(luis, 'ala', 'Siguiente');
  await share(['perro', 'gato', 'oveja']);
  const later = await open('Luis');
  await later.click('Empezar$');
  await later.heading('1 de 3');
});

test('what a page of release 2 kept is taken up, with its first score', async () => {
  const { open } = await classroom(['sol', 'mar', 'pan']);
  const result = (word, result) => ({ word, written: word, clue: 'Pista de 3', result });
  const kept = {
    name: 'Ana',
    colourBlind: false,
    round: {
      id: 'abcdef12',
      stamp: 0,
      round: '0123456789abcdef',
      game: 'adivina',
      isShuffled: false,
      isClueShown: true,
      only: ['mar', 'pan'],
    },
    results: [result('mar', 'found')],
    firstResults: [result('sol', 'found'), result('mar', 'missed'), result('pan', 'missed')],
    playing: null,
  };
  const { page } = await open();
  await page.evaluate(
    (text) => localStorage.setItem('adivina-la-palabra/abcdef12', text),
    JSON.stringify(kept),
  );
  const ana = await open('Ana');
  await ana.click('Continuar');
  await find(ana, 'pan', 'Ver el resumen');
  expect(await ana.handedIn()).toMatch(/Aciertos: 1 de 3.*falladas: 2 de 2/s);
});

test('an older tab gives way to the result of a newer one', async () => {
  const { open } = await classroom(['sol']);
  const older = await open();
  await older.click('Empezar');
  await older.ready();
  const newer = await open('Eva');
  await newer.click('Continuar');
  await find(newer, 'sol', 'Ver el resumen');
  // Its own keys, which take no focus: the move comes before the tab can notice anything.
  await older.page.evaluate(() =>
    ['M', 'A', 'R', 'Enviar'].forEach((name) =>
      [...document.querySelectorAll('.key')]
        .find((key) => key.textContent.trim() === name)
        ?.click(),
    ),
  );
  expect(await older.handedIn()).toContain('Eva\nAciertos: 1 de 1');
});

test('a double tap on «Siguiente» costs no try', async () => {
  const { open } = await classroom(['sol', 'ají']);
  const tab = await open('Ana');
  await tab.page.getByLabel('Ahorcado').check();
  await tab.click('Empezar');
  await tab.ready();
  await tab.page.keyboard.type('sol');
  await tab.button('Siguiente').click({ trial: true });
  const { x, y, width, height } = await tab.button('Siguiente').boundingBox();
  const spot = [x + width / 2 - 12, y + height / 2];
  await tab.page.mouse.dblclick(...spot, { delay: 60 });
  await tab.heading('2 de 2');
  expect(await tab.page.evaluate((at) => document.elementFromPoint(...at).className, spot)).toMatch(
    /^key\s*$/,
  );
  await tab.sees('Te quedan 8 intentos');
});
