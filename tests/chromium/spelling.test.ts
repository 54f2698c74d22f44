import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { scratchFolder } from '../support/folders';
import { pasteList } from '../support/lists';
import { playerOf } from '../support/player';
import { write } from '../support/spelling';
import { launchInChromium } from './launch';

test('a shared page dictates its list and explains a miss, with no network', async () => {
  const file = join(scratchFolder(), 'lista.html');
  const teacher = await launchInChromium({}, { chooseExportFile: async () => file });
  await pasteList(teacher, 'Viernes', 'tejer\ntuvo');
  await teacher.click('Guardar');
  await teacher.page.getByLabel('Dictado').check();
  await teacher.click('Compartir');
  await teacher.alerts('Se ha guardado');

  const phone = await teacher.page.context().browser().newContext({ offline: true });
  const pupil = playerOf(await phone.newPage());
  await pupil.page.goto(pathToFileURL(file).href);
  await pupil.click('Empezar');
  await pupil.heading('Dictado · 1 de 2');
  await write(pupil, 'teger');
  await pupil.page.getByText('es una excepción: va con «j»').waitFor();
  for (const typed of ['tejer', 'tuvo', 'tejer']) await write(pupil, typed);
  await pupil.page.getByText('1 de 2 a la primera').waitFor();
});
