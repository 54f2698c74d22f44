import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/folders';
import { pasteList, resultsOf } from '../support/lists';
import { playerOf } from '../support/player';
import { ringPlayer } from '../support/ring-player';
import { launchInChromium } from './launch';

async function playTheRing(player) {
  const { answer } = ringPlayer(player);
  await player.page.getByLabel('De la A a la Z').check();
  await player.click('Empezar');
  await player.sees('Contiene la E');
  await answer('paso', 'Empieza por L');
  await answer('limon', 'Lleva tilde en la «o»');
  await answer('piña', 'Contiene la E');
  await answer('melón', 'Rueda terminada');
  await player.click('Ver el resumen');
  await expect
    .poll(async () => (await resultsOf(player)).sort())
    .toEqual(['la piña: Acertada', 'limón: Acertada', 'puerro: Fallada']);
}

test('a list is one ring, in the app and on its page', async () => {
  const file = join(scratchFolder(), 'lista.html');
  const teacher = await launchInChromium({}, { chooseExportFile: async () => file });
  await pasteList(
    teacher,
    'Huerta',
    'la piña\tFruta tropical\nlimón\tÁcido\npuerro\tVerdura larga',
  );
  await teacher.click('Guardar', 'Compartir');
  await teacher.alerts('Se ha guardado «lista.html»');
  await playTheRing(teacher);

  const phone = await teacher.page.context().browser().newContext({ offline: true });
  const pupil = playerOf(await phone.newPage());
  await pupil.page.goto(pathToFileURL(file).href);
  await pupil.page.getByLabel('Tu nombre').fill('Ana');
  await playTheRing(pupil);
  expect(pupil.errors).toEqual([]);
});
