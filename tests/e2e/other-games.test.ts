import { expect, test } from 'vitest';
import {
  bestWordOnGrid,
  finishCazaletras,
  gridLetters,
  playCazaletras,
  winAhorcado,
} from '../support/whole-games';
import { launch } from './launch';
import { skippableTime } from './skip-time';

async function restart(player) {
  await player.kill();
  const again = await launch({ profile: player.profile });
  await again.click('Continuar');
  await again.ready();
  return again;
}

test('Ahorcado alone: a win, then a hidden clue bought, a restart and a loss', async () => {
  let player = await launch();
  await winAhorcado(player);
  await player.click('Menú', 'Ahorcado', 'Un jugador');
  await player.page.getByLabel('Animales').check();
  await player.page.getByLabel('Ocultar la pista').check();
  await player.click('Empezar', 'Ver la pista');
  await player.sees('Te quedan 7 intentos');
  const misses = [...'kwxqzñjyfhvbgdpm'].filter((letter) => !player.secret().includes(letter));
  await player.page.keyboard.type(`${misses[0]}7`);
  await player.alerts('Solo valen letras.');
  await player.page.keyboard.type(misses[0]);
  await player.alerts('Ya has probado la');

  player = await restart(player);
  await player.sees('Te quedan 6 intentos');
  const secret = player.secret();
  await player.page.keyboard.type(misses.slice(1, 7).join(''));
  await player.heading('Has perdido');
  expect(await player.page.locator('dfn').textContent()).toBe(secret);
});

test('Ahorcado for two: a masked secret, text that stays text, swapped roles and a score that survives a restart', async () => {
  let player = await launch();
  const field = player.page.getByLabel('Palabra secreta');
  await player.click('Ahorcado', 'Dos jugadores');
  await player.page.getByLabel('Quién escribe').fill(' <b>Ana</b> ');
  await field.fill('r2d2');
  await player.click('Empezar');
  await player.alerts('No vale «2»');
  expect(await field.getAttribute('type')).toBe('password');
  await player.click('Mostrar lo escrito');
  expect(await field.getAttribute('type')).toBe('text');
  await field.fill('Tú y yo');
  await player.page.getByLabel('Pista').fill('<i>nosotros</i>');
  await player.click('Empezar');
  await player.sees('<i>nosotros</i>');
  await player.page.keyboard.type('tuyo');
  await player.click('Jugar de nuevo');
  await player.sees('Ahora escribe Jugador B. ¡Que no mire <b>Ana</b>!');
  await player.enter('oso');
  await player.sees('pasa el teclado a <b>Ana</b>');
  await player.enter('vive en el bosque');
  await player.ready();
  await player.sees('vive en el bosque');
  await player.sees('Te quedan 8 intentos');

  player = await restart(player);
  await player.page.keyboard.type('abcdefgh');
  await player.heading('Has perdido');
  await player.sees('<b>Ana</b>: 0 · Jugador B: 2');
});

test('Cazaletras with its defaults, judged by the dictionary, ends in a ranking and records', async () => {
  const player = await launch();
  await playCazaletras(player);
  expect(await player.page.locator('.ranking li').count()).toBe(2);
  await player.sees('La mejor posible');
  await player.click('Menú', 'Estadísticas', 'Cazaletras');
  await player.page.locator('.ranking li').first().waitFor();
});

test('Cazaletras judged by the players: typing, taking back, pausing and a restart', async () => {
  let player = await launch();
  const { page } = player;
  const tray = () => page.locator('.tray strong').allTextContents();
  await player.click('Cazaletras', 'Quitar el puesto 2');
  await page.getByLabel('Rondas').fill('0');
  await player.click('Empezar');
  await player.alerts('entre 1 y 10');
  await page.getByLabel('Rondas').press('ArrowUp');
  await expect.poll(() => page.getByText('entre 1 y 10').count()).toBe(0);
  await page.getByLabel('Los jugadores').check();
  await player.click('Empezar');
  await player.ready();

  const letters = await gridLetters(player);
  expect(letters).toHaveLength(25);
  await page.keyboard.type(`${letters.slice(0, 2)}k`);
  await player.alerts('No queda ninguna K');
  await page.getByRole('group', { name: 'Cuadro' }).getByRole('button').nth(2).click();
  await expect.poll(tray).toEqual([letters.slice(0, 3).toUpperCase()]);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(tray).toEqual([letters[0].toUpperCase()]);
  await page.keyboard.press('Escape');
  await player.heading('En pausa');
  expect(await gridLetters(player)).toBe('');
  await player.click('Continuar');
  await player.ready();
  expect(await tray()).toEqual([letters[0].toUpperCase()]);
  await page.keyboard.press('Backspace');

  await player.enter(await bestWordOnGrid(player));
  await player.click('Sí, vale');
  await player.sees('Jugador 1 suma');
  const left = await gridLetters(player);
  player = await restart(player);
  expect(await gridLetters(player)).toBe(left);
  await finishCazaletras(player, { judged: true });
  await player.heading('Clasificación');
  await player.sees('de Jugador 1, estrena la lista de récords');
});

test('Cazaletras against the computer at its three levels', async () => {
  const player = await launch();
  const skip = await skippableTime(player);
  await player.click('Cazaletras', 'Añadir jugador', 'Añadir jugador');
  for (const [index, level] of ['fácil', 'normal', 'difícil'].entries()) {
    await player.page
      .getByLabel(`Quién juega en el puesto ${index + 2}`)
      .selectOption(`Máquina: ${level}`);
  }
  await player.page.getByLabel('Rondas').fill('1');
  await player.click('Empezar');
  await finishCazaletras(player, { skip });
  for (const seat of [2, 3, 4]) {
    const words = player.page.locator(
      `tr:has(td:text-is("Máquina ${seat}")) td:nth-child(2) button`,
    );
    expect(await words.count()).toBeGreaterThan(0);
  }
});

test('in Cazaletras nobody passes for the next player, and the clock waits for a question', async () => {
  const player = await launch();
  await player.click('Cazaletras', 'Empezar');
  await player.button('Paso').press('Enter');
  await player.sees('Cuadro 2 de 4');
  await player.page.keyboard.press('Enter');
  await player.button('Paso').dblclick({ delay: 100 });
  await player.sees('Cuadro 3 de 4');

  await player.click('Rendirse');
  await player.page.locator('.pause').waitFor();
  await player.click('Seguir jugando');
  await player.ready();
  expect(await player.page.locator('.scores b').allTextContents()).toEqual(['-5', '-5']);
});
