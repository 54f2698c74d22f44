import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/folders';
import { pasteList, previewOf, resultsOf } from '../support/lists';
import { playerOf } from '../support/player';
import { launchInChromium } from './launch';

const CLUE = '</script><script>document.title="roto"</script> $&';
const NAME = 'Frutas <b>& más';

test('a pasted list is played in the app, and its page from disk with no network', async () => {
  const file = join(scratchFolder(), 'lista.html');
  const teacher = await launchInChromium({}, { chooseExportFile: async () => file });
  await pasteList(
    teacher,
    NAME,
    `la piña\tFruta tropical\nlimón\t${CLUE}\nsacar fotos\tCon cámara`,
  );
  expect((await previewOf(teacher))[1]).toEqual(['limón', CLUE]);
  await teacher.click('Guardar', 'Compartir');
  await teacher.alerts('Se ha guardado «lista.html»');
  await teacher.click('Empezar');
  await teacher.heading('1 de 2');
  await teacher.guess('piña');
  await teacher.click('Siguiente');
  await teacher.sees(CLUE);
  await teacher.guess('limón');
  await teacher.click('Ver el resumen');
  await expect.poll(() => resultsOf(teacher)).toEqual(['la piña: Acertada', 'limón: Acertada']);

  const source = readFileSync(file);
  expect(source.length).toBeLessThan(500_000);
  expect(source.toString()).not.toMatch(/piña|limón|Fruta tropical/);

  const phone = await teacher.page
    .context()
    .browser()
    .newContext({
      viewport: { width: 360, height: 640 },
      offline: true,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
  const pupil = playerOf(await phone.newPage());
  const { page, click } = pupil;
  const requests = new Set();
  page.on('request', (request) => requests.add(new URL(request.url()).protocol));
  await page.goto(pathToFileURL(file).href);
  await page.getByLabel('Tu nombre').fill('Ana');
  await click('Empezar');
  await pupil.heading('1 de 2');
  await pupil.enter('xxxx');
  await pupil.alerts('«XXXX» no está en el diccionario.');
  for (const key of ['Borrar$', 'Borrar$', 'Borrar$', 'Borrar$', 'N$', 'I$', 'Ñ$', 'A$', 'Enviar'])
    await click(key);
  await page.reload();
  await click('Continuar');
  await pupil.ready();
  expect((await pupil.rows())[0]).toBe('NIÑA');
  expect(
    await page.locator('html').evaluate((root) => [root.scrollWidth, root.scrollHeight]),
  ).toEqual([360, 640]);
  await pupil.guess('piña');
  await click('Siguiente');
  await pupil.sees(CLUE);
  await click('Rendirse', 'Sí, me rindo', 'Ver el resumen');
  await expect.poll(() => resultsOf(pupil)).toEqual(['la piña: Acertada', 'limón: Fallada']);
  await click('Repetir la fallada');
  await pupil.heading('1 de 1');
  await pupil.guess('limón');
  await click('Ver el resumen', 'Copiar el resultado');
  await pupil.alerts('Copiado');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Adivina la Palabra · ${NAME} (Casillas)\nAna\nAciertos: 1 de 2\n🟩⬜\nAl repetir las falladas: 1 de 1`,
  );

  // A browser that keeps nothing still plays, and Ahorcado takes the phrase too.
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => null }),
  );
  await page.reload();
  await page.getByLabel('Ahorcado').check();
  await click('Empezar');
  for (const [letters, onward] of [
    ['piña', 'Siguiente'],
    ['xlimon', 'Siguiente'],
    ['sacrfot', 'Ver el resumen'],
  ]) {
    await pupil.ready();
    await page.keyboard.type(letters);
    await click(onward);
  }
  await pupil.sees('3 de 3');
  expect(await page.title()).toBe(`${NAME} · Adivina la Palabra`);
  expect([...requests].filter((protocol) => protocol !== 'data:')).toEqual(['file:']);
  expect(pupil.errors).toEqual([]);
});
