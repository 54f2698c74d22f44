import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { readAnalysis, readFullDefinition, winAdivina } from '../support/whole-games';
import { previewOf } from '../support/lists';
import { workbookOf } from '../support/workbook';
import { expectContents } from './contents';
import { launch } from './launch';
import { ordinaryUser } from './ordinary-user';
import { NAME } from './system';

test('runs from a folder with spaces and ñ, on a system whose language is not shipped', async () => {
  const user = ordinaryUser('en_US.UTF-8');
  const folder = join(user.env.HOME, 'Mis juegos en español');
  execFileSync('mkdir', [folder], user);
  execFileSync('tar', ['-xz', '--strip-components=1'], {
    ...user,
    cwd: folder,
    input: readFileSync(inject('tarball')),
  });
  await expectContents(folder, inject('tarball'));

  const player = await launch(join(folder, NAME), user);
  const chromiumText = await player.page.evaluate(
    () => Object.assign(document.createElement('input'), { required: true }).validationMessage,
  );
  expect(chromiumText).toContain('este campo');
  await readFullDefinition(player, await winAdivina(player, 7));
  await readAnalysis(player);
  await player.toMenu();
  // Each loads a script or a list of its own from the archive.
  await player.click('Mis listas', 'Nueva lista');
  const buffer = workbookOf({ Hoja: [['piña', 'Fruta tropical']] });
  await player.page
    .getByLabel('Abrir un archivo')
    .setInputFiles({ name: 'a.xlsx', buffer, mimeType: '' });
  await expect.poll(() => previewOf(player)).toEqual([['piña', 'Fruta tropical']]);
  await player.click('Guardar');
  await player.button('Compartir').waitFor();
  await player.toMenu();
  await player.click('Diccionario');
  await player.page.getByLabel('Buscar una palabra').fill('tuvieron');
  await player.page.getByRole('article').getByText('tener').first().waitFor();
  await player.toMenu();
  await player.click('Acerca de');
  await player.page.locator('pre', { hasText: 'MIT License' }).waitFor({ state: 'attached' });
  await player.quit();
});
