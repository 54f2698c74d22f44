import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/paths';
import { scratchFolder } from '../support/folders';
import { winAdivina } from '../support/whole-games';
import { launch } from './launch';
import { chooseFile } from './main-process';

test('after kill -9, «Continuar» restores the board and the time, and a new game asks first', async () => {
  const first = await launch();
  await first.start(7, '3 minutos');
  await first.guess('errores', 'caminos');
  await first.page.waitForTimeout(4500);
  const seconds = await first.seconds();
  await first.kill();

  const player = await launch({ profile: first.profile });
  await player.click('Continuar');
  await player.ready();
  expect((await player.rows()).slice(0, 3)).toEqual(['ERRORES', 'CAMINOS', '']);
  expect(Math.abs((await player.seconds()) - seconds)).toBeLessThanOrEqual(3);
  await player.toMenu();
  await player.click('7 letras', 'Modo libre');
  await player.heading('Tienes una partida a medias');
  await player.click('Continuar');
  await expect.poll(player.scoredRows).toBe(2);
});

test('a killed renderer comes back with the game intact, paused', async () => {
  const player = await launch();
  await player.start(5, '5 minutos');
  await player.guess('gatos');
  process.kill(await player.inWindow((window) => window.webContents.getOSProcessId()), 'SIGKILL');

  // Playwright cannot reattach to a crashed page, so main does the looking.
  const run = (script) =>
    player.inWindow((window, code) => {
      const { webContents } = window;
      return webContents.isCrashed() || webContents.isLoading()
        ? ''
        : Promise.race([
            webContents.executeJavaScript(code),
            new Promise((done) => setTimeout(done, 500, '')),
          ]);
    }, script);
  await expect.poll(() => run('document.body.innerText')).toContain('En pausa');
  await run('document.activeElement.click()');
  await expect.poll(() => run('document.body.innerText.replace(/\\s/g, "")')).toContain('GATOS');
});

test('«Salir» says goodbye and closes; settings and the window are as they were next time', async () => {
  const first = await launch();
  await first.inWindow((window) => window.setBounds({ x: 200, y: 150, width: 500, height: 700 }));
  await first.click('Ajustes');
  for (const label of ['Oscuro', 'Modo daltónico', 'Modo difícil', 'Aceptar tildes', 'Sonidos'])
    await first.page.getByLabel(label).check();
  await first.toMenu();
  const bounds = await first.inWindow((window) => window.getBounds());
  await first.click('Salir');
  await first.heading('¡Hasta pronto!');
  expect(await first.exited).toEqual([0, null]);

  const player = await launch({ profile: first.profile });
  await expect.poll(() => player.inWindow((window) => window.getBounds())).toEqual(bounds);
  expect(await player.page.evaluate(() => ({ ...document.documentElement.dataset }))).toEqual({
    theme: 'dark',
    colourBlind: '',
    shapes: '',
  });
  await player.challenge('torre');
  await player.guess('carro');
  await player.enter('pérra');
  await player.alerts('Modo difícil: la palabra tiene que llevar la O.');
});

test('export and import move the progress to another profile', async () => {
  const file = join(scratchFolder(), 'copia ñ.json');
  const first = await launch();
  await chooseFile(first, file);
  const secret = await winAdivina(first, 5);
  await first.click('Menú', 'Ajustes', 'Exportar');
  await first.alerts('Copia guardada, con 1 partida.');

  const player = await launch();
  await chooseFile(player, file);
  await player.click('Ajustes', 'Importar');
  await player.heading('Importar una copia');
  await player.sees('1 partida');
  await player.click('Importar', 'Deshacer');
  await player.alerts('Importación deshecha.');
  expect(readdirSync(join(player.dataFolder, 'players'))).toEqual([]);
  await player.click('Importar');
  await player.heading('Importar una copia');
  await player.click('Importar');
  await player.alerts('Copia importada.');
  await player.sees('Jugador 1 llega a este equipo: 1 partida.');
  writeFileSync(file, 'hola');
  await player.click('Importar');
  await player.alerts('no es una copia exportada');
  await player.click('Volver', 'Mis palabras');
  await player.page.getByLabel('Buscar una palabra').fill(secret.toUpperCase());
  await expect.poll(() => player.page.locator('dfn').allTextContents()).toEqual([secret]);
  await player.page.getByLabel('Buscar una palabra').fill('zzz');
  await player.sees('0 palabras');
});

test('the player is told of a damaged file and of a disk that takes nothing, and plays on', async () => {
  const profile = scratchFolder();
  const folder = join(profile, 'data/players/0123456789ab');
  mkdirSync(join(folder, 'unfinished.jsonl'), { recursive: true });
  writeFileSync(join(folder, 'history.jsonl'), 'basura');
  const player = await launch({ profile });
  await player.alerts('El archivo «history.jsonl» estaba dañado');
  expect(existsSync(join(folder, 'history.jsonl.damaged-1'))).toBe(true);
  await player.challenge('pared');
  await player.alerts('No se puede guardar');
  await player.guess('pared');
  await player.heading('¡Has ganado!');
});

test('a missing or damaged word list is named, and the other lengths still play', async () => {
  const appFolder = scratchFolder();
  for (const name of ['package.json', 'out', 'dictionaries'])
    cpSync(fromRoot(name), join(appFolder, name), { recursive: true });
  rmSync(join(appFolder, 'dictionaries/words-5.txt'));
  writeFileSync(join(appFolder, 'dictionaries/secrets-6.tsv'), 'basura');
  const player = await launch({ appFolder });
  await player.alerts('Falta la lista de palabras «words-5.txt»');
  await player.alerts('«secrets-6.tsv» está dañada en la línea 1');
  await player.click('Cerrar el aviso', 'Cerrar el aviso', '5 letras', 'Modo libre');
  await player.alerts('Falta la lista de palabras «words-5.txt»');
  await player.toMenu();
  await winAdivina(player, 7);
});
