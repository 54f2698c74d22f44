import { expect, test } from 'vitest';
import { wordsFrom } from '../../src/core/games/cazaletras/word-search';
import { allWords } from '../support/context';
import { gridLetters } from '../support/whole-games';
import { launch } from './launch';
import { skippableTime } from './skip-time';

/** Clicks where a button is as soon as it shows, as a click meant for something else would. */
async function clickLate({ page, button }, name) {
  const { x, y, width, height } = await button(name).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Each key says that it came 150 ms after the last, however long the test took between them. */
async function steadyTypist(page) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (key) => {
    const event = { key, text: key === 'Enter' ? '\r' : key, timestamp: (timestamp += 0.15) };
    for (const type of ['keyDown', 'keyUp'])
      await devtools.send('Input.dispatchKeyEvent', { type, ...event });
  };
}

test('in Cazaletras nothing typed or clicked for one turn lands on the next, or on the ending', async () => {
  const player = await launch();
  const { page, click, sees } = player;
  const skip = await skippableTime(player);
  const tray = () => page.locator('.tray strong').allTextContents();
  const scores = () => page.locator('.scores b').allTextContents();
  await click('Cazaletras');
  await page.getByLabel('Rondas').fill('1');
  await page.getByLabel('Segundos por turno').fill('10');
  await page.getByLabel('Los jugadores').check();
  await click('Empezar');
  await player.ready();

  const letters = await gridLetters(player);
  await player.enter(`${letters.slice(0, 3)}k${letters[3]}`);
  await player.alerts('No queda ninguna K: revisa la palabra.');
  await click('Rendirse', 'Seguir jugando');
  await player.ready();
  await expect.poll(tray).toEqual([letters.slice(0, 4).toUpperCase()]);
  await page.keyboard.press('Enter');
  await sees('La propone Jugador 1');
  await click('Sí, vale');
  await clickLate(player, 'Paso');
  await sees('Turno de Jugador 2');

  const press = await steadyTypist(page);
  await press('a');
  await skip(await player.seconds());
  await sees('Cuadro 2 de 2');
  for (const key of ['a', 'e', 'o', 'Enter']) await press(key);
  await sees('Jugador 2 agota su tiempo');
  await player.alerts('turno anterior');
  expect(await tray()).toEqual([]);
  expect((await scores())[1]).toBe('-5');

  await click('Paso');
  await clickLate(player, 'Salir');
  await clickLate(player, 'Jugar de nuevo');
  await click('Menú');
  await player.button('Ajustes').waitFor();
  expect(await player.button('Continuar').count()).toBe(0);
});

test('keys typed on while a word is checked are kept, and an abandoned round counts', async () => {
  let player = await launch();
  await player.click('Cazaletras', 'Quitar el puesto 2', 'Empezar');
  await player.ready();
  const letters = await gridLetters(player);
  const { word } = wordsFrom(allWords(), letters).find(
    (each) => each.common && each.word.length === 4,
  );
  const left = [...word].reduce((rest, letter) => rest.replace(letter, ''), letters);
  await player.kill();
  player = await launch({ profile: player.profile });
  const { page, click, sees } = player;
  await click('Continuar');
  await player.ready();
  await page.keyboard.type(`${word}\n${left.slice(0, 3)}`);
  await sees('Jugador 1 suma');
  await expect
    .poll(() => page.locator('.tray strong').textContent())
    .toBe(left.slice(0, 3).toUpperCase());

  await player.toMenu();
  await click('Ahorcado', 'Dos jugadores');
  await page.getByLabel('Palabra secreta').pressSequentially('ni;o');
  await click('Empezar');
  await player.ready();
  expect(player.secret()).toBe('niño');
  await page.keyboard.type('x');
  await sees('Te quedan 7 intentos');
  await player.toMenu();
  await click('Ahorcado', 'Dos jugadores', 'Seguir con el último marcador');
  await page.getByLabel('Palabra secreta').fill('oso');
  await click('Empezar', 'Abandonarla');
  await sees('Jugador A: 1 · Jugador B: 0');
  await sees('Turno de Jugador A');
});
