import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/paths';
import { scratchFolder } from '../support/folders';
import { pasteList, resultsOf } from '../support/lists';
import { playerOf } from '../support/player';
import { launch } from './launch';
import { chooseFile } from './main-process';

const RESULTS = ['sol: Acertada', 'la piña: Fallada', 'sacar fotos: Acertada'];

/** A copy of the app with the null game added as the docs say: two folders and two lines. */
function buildWithNullGame() {
  const folder = scratchFolder();
  for (const name of ['src', 'scripts', 'package.json', 'tsconfig.json', 'LICENSE'])
    cpSync(fromRoot(name), join(folder, name), { recursive: true });
  for (const name of ['node_modules', 'dictionaries', 'assets'])
    symlinkSync(fromRoot(name), join(folder, name), 'junction');
  cpSync(fromRoot('tests/null-game'), join(folder, 'src'), { recursive: true });
  for (const layer of ['core', 'renderer']) {
    const registry = join(folder, 'src', layer, 'games/registry.ts');
    appendFileSync(registry, "export { memoria } from './memoria';\n");
  }
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build/index.ts'], { cwd: folder });
  return folder;
}

async function answer({ page, ready, heading }, ...steps) {
  for (const [place, key] of steps) {
    await heading(place);
    await ready();
    await page.keyboard.type(key);
  }
}

test('the null game plays by itself, and a whole list in the app and on its shared page', async () => {
  const teacher = await launch({ appFolder: buildWithNullGame() });
  await teacher.click('Memoria');
  await answer(teacher, ['Memoria', 's']);
  await teacher.sees('Conocidas: 1');
  await teacher.toMenu();

  const file = join(scratchFolder(), 'lista.html');
  await chooseFile(teacher, file);
  await pasteList(teacher, 'Varias', 'sol\tAstro\nla piña\tFruta\nsacar fotos\tCon cámara');
  await teacher.click('Guardar');
  await teacher.page.getByLabel('Memoria').check();
  await teacher.click('Compartir');
  await teacher.alerts('Se ha guardado');
  await teacher.click('Empezar');
  await answer(teacher, ['1 de 3', 's'], ['2 de 3', 'n'], ['3 de 3', 's']);
  await teacher.click('Ver el resumen');
  await expect.poll(() => resultsOf(teacher)).toEqual(RESULTS);

  const opened = teacher.app.waitForEvent('window');
  await teacher.app.evaluate(({ BrowserWindow }, path) => {
    void new BrowserWindow({ webPreferences: { partition: 'pupil' } }).loadFile(path);
  }, file);
  const pupil = playerOf(await opened);
  await pupil.click('Empezar');
  await answer(pupil, ['1 de 3', 's'], ['2 de 3', 'n']);
  await pupil.heading('3 de 3');
  await pupil.page.reload();
  await pupil.click('Continuar');
  await answer(pupil, ['3 de 3', 's']);
  await pupil.click('Ver el resumen');
  await expect.poll(() => resultsOf(pupil)).toEqual(RESULTS);
  expect(pupil.errors).toEqual([]);
});
