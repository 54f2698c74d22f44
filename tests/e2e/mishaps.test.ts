import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { fromRoot, ROOT } from '../../scripts/paths';
import { sandboxArguments } from '../../scripts/runtime/electron';
import { scratchFolder } from '../support/folders';
import { openStore } from '../support/play-service';
import { launch } from './launch';

const clipboardOf = ({ app }) => app.evaluate(({ clipboard }) => clipboard.readText());

test('leaving with unsaved games asks first, and saves them once it can', async () => {
  const profile = scratchFolder();
  writeFileSync(join(profile, 'data'), 'a file in the place of the folder');
  const player = await launch({ profile });
  await player.challenge('pared');
  await player.guess('pared');
  await player.alerts('No se puede guardar');
  await player.inWindow((window) => window.close());
  await player.heading('Hay partidas sin guardar');
  await player.click('Seguir jugando');
  await player.heading('¡Has ganado!');
  rmSync(join(profile, 'data'));
  await player.click('Salir');
  expect(await player.exited).toEqual([0, null]);
  expect((await openStore(player.dataFolder)).games.finished).toHaveLength(1);
});

test('an error in main is told in Spanish and logged without its text, and a start during the farewell keeps the window', async () => {
  const player = await launch();
  await player.challenge('pared');
  await player.app.evaluate(() => {
    setTimeout(() => {
      throw new TypeError('pared “');
    });
  });
  await player.alerts('Ha ocurrido un error inesperado');
  await player.guess('pared');
  await player.click('Cerrar el aviso', 'Menú', 'Cómo se juega', 'Copiar diagnóstico');
  await expect.poll(() => clipboardOf(player)).toMatch(/Electron \d+[^]*unexpected TypeError/);
  expect(await clipboardOf(player)).not.toContain('pared');

  await player.toMenu();
  await player.click('Salir');
  await player.heading('¡Hasta pronto!');
  await player.app.evaluate(({ app }) => app.emit('second-instance'));
  await player.button('Ajustes').waitFor();
  await player.page.waitForTimeout(1600);
  expect(player.app.windows()).toHaveLength(1);
});

test.runIf(process.platform === 'linux')(
  'a read-only home still gets a window, which says that it cannot save (Linux)',
  async () => {
    // Nobody can make a folder in /sys, not even root.
    const player = await launch({ profile: '/sys/adivina' });
    await player.alerts('No se puede guardar: la carpeta de datos es de solo lectura');
    await player.challenge('pared');
    await player.guess('pared');
    await player.heading('¡Has ganado!');
  },
);

test('the self-test passes, and fails with the reason when a word list is missing', async () => {
  const profile = scratchFolder();
  const selfTest = async (folder) => {
    const args = [folder, '--self-test', `--user-data-dir=${profile}`, ...sandboxArguments()];
    const child = spawn(inject('electron'), args, { stdio: ['ignore', 'pipe', 'ignore'] });
    const [said] = await once(child.stdout, 'data');
    return [String(said), (await once(child, 'close'))[0]];
  };
  expect(await selfTest(ROOT)).toEqual([expect.stringContaining('Self-test passed'), 0]);
  expect(existsSync(join(profile, 'data'))).toBe(false);

  const broken = scratchFolder();
  for (const name of ['package.json', 'out'])
    cpSync(fromRoot(name), join(broken, name), { recursive: true });
  expect(await selfTest(broken)).toEqual([
    expect.stringMatching(/Self-test failed.*list-missing/),
    1,
  ]);
});
