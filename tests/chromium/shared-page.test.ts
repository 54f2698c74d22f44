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
