import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/folders';
import { sharePage } from '../support/shared-page';

// Playwright drives only its own build of Firefox.

function pupilAt(page) {
  /** Puppeteer's own waiting evaluates text as code, which the page's policy forbids. */
  async function until(find, detail) {
    await expect
      .poll(() => page.evaluate(`Boolean((${find})(${JSON.stringify(detail)}))`))
      .toBe(true);
    return page.evaluateHandle(find, detail);
  }
  const pupil = {
    sees: (text) => until((wanted) => document.body.innerText.includes(wanted), text),
    has: (selector) => until((wanted) => document.querySelector(wanted), selector),
    async click(...names) {
      for (const name of names) {
        const found = await until(
          (wanted) =>
            [...document.querySelectorAll('button:not([aria-disabled=true]), label')].find((each) =>
              `${each.ariaLabel ?? each.textContent} `
                .trimStart()
                .replace(/\s/g, ' ')
                .startsWith(`${wanted} `),
            ),
          name,
        );
        await found.click();
      }
    },
    async type(text) {
      await pupil.has('input:focus');
      await page.keyboard.type(text);
    },
    async begin(name, game) {
      await page.goto(page.url());
      await pupil.click('Tu nombre');
      await pupil.type(name);
      await pupil.click(game, 'Empezar');
    },
    handedIn: async () =>
      (await until(() => document.querySelector('textarea')?.value)).jsonValue(),
    async picture(name) {
      const folder = process.env.ADIVINA_SCREENSHOTS;
      if (!folder) return;
      mkdirSync(folder, { recursive: true });
      await page.screenshot({ path: join(folder, `firefox-${name}.png`) });
    },
  };
  return pupil;
}

test('the page plays each game from disk, and goes on after a reload', async () => {
  const browser = await launch({ browser: 'firefox', executablePath: inject('firefox') });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  await page.setViewport({ width: 360, height: 640 });
  await page.goto(await sharePage(join(scratchFolder(), 'lista.html'), ['la piña', 'sol']));
  const pupil = pupilAt(page);

  await pupil.begin('Ana', 'Casillas');
  await pupil.type('xxxx\n');
  await pupil.sees('«XXXX» no está en el diccionario.');
  await pupil.click('Borrar', 'Borrar', 'Borrar', 'Borrar', 'N', 'I', 'Ñ', 'A', 'Enviar');
  await pupil.has('[aria-label="Ñ, correcta"]');
  await page.reload();
  await pupil.picture('welcome');
  await pupil.click('Continuar');
  await pupil.has('[aria-label="Ñ, correcta"]');
  await pupil.picture('tiles');
  expect(await page.$eval('html', (root) => [root.scrollWidth, root.scrollHeight])).toEqual([
    360, 640,
  ]);
  await pupil.type('piña\n');
  await pupil.click('Siguiente', 'Rendirse', 'Sí, me rindo', 'Ver el resumen');
  expect(await pupil.handedIn()).toContain('(Casillas)\nAna\nAciertos: 1 de 2');
  await pupil.picture('summary');

  await pupil.begin('Luis', 'Ahorcado');
  await pupil.type('xpiña');
  await pupil.click('Siguiente');
  await pupil.sees('2 de 2');
  await pupil.picture('ahorcado');
  await pupil.type('sol');
  await pupil.click('Ver el resumen');
  expect(await pupil.handedIn()).toContain('(Ahorcado)\nLuis\nAciertos: 2 de 2');

  for (const game of ['Ortografía', 'De la A a la Z']) {
    await pupil.begin(game, game);
    await pupil.picture(game);
    await pupil.type('piña\n');
    await pupil.click('Rendirse', 'Sí, me rindo', 'Ver el resumen');
    expect(await pupil.handedIn()).toContain(`(${game})\n${game}\nAciertos: 1 de 2`);
  }
  expect(errors).toEqual([]);
});
