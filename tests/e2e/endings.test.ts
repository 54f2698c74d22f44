import { expect, test } from 'vitest';
import { encodeChallenge } from '../../src/core/games/adivina/challenges/challenge-code';
import { addDays, localDay } from '../../src/core/values/calendar';
import { launch } from './launch';

test('the first win offers the sounds, once, and its word is saved from the ending', async () => {
  let player = await launch();
  await player.start(5);
  await player.guess('gatos', player.secret());
  expect(await player.page.locator('.ending .in-use').textContent()).not.toBe('');
  expect(await player.page.locator('.ending .primary').count()).toBe(1);
  await player.button('Activar los sonidos').waitFor();
  await player.click('Guardar');
  await player.sees('En tu repaso');
  await player.click('Ver definición completa');
  await player.button('Quitar del repaso').waitFor();

  await player.kill();
  player = await launch({ profile: player.profile });
  await player.start(6);
  await player.guess(player.secret());
  await player.sees('¡A la primera!');
  expect(await player.button(/los sonidos/).count()).toBe(0);
  await player.click('Menú', 'Ajustes');
  expect(await player.page.getByLabel('Sonidos').isChecked()).toBe(false);
});

test('a past day with tildes leads to today’s with tildes', async () => {
  const player = await launch();
  await player.click('Palabra del día');
  await player.heading('Calendario');
  const yesterday = addDays(localDay(new Date()), -1);
  if (localDay(new Date()).endsWith('-01')) await player.click('Mes anterior');
  await player.click(`${Number(yesterday.slice(8))} de `);
  await player.page.getByRole('dialog').getByRole('button', { name: 'Con tildes' }).click();
  await player.ready();
  await player.giveUp();
  await player.click('Jugar la de hoy con tildes');
  await player.ready();
  expect(player.savedGames()[0].setup).toMatchObject({
    variant: 'tildes',
    day: localDay(new Date()),
  });
});

test('a word and Enter typed while a challenge loads leave a board that plays', async () => {
  const player = await launch();
  await player.click('Retos');
  await player.page
    .getByLabel('Pega el código')
    .fill(encodeChallenge({ word: 'perro', limit: null }));
  // Another Enter at every moment until the board is up, each on a code that is no longer one.
  await player.page.evaluate(async () => {
    const box = document.querySelector('textarea');
    while (box.isConnected) {
      box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      box.value = 'gatos';
      box.dispatchEvent(new Event('input'));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await player.ready();
  await player.guess('gatos');
  await player.page.keyboard.press('Escape');
  await player.heading('En pausa');
});

test('«Jugar de nuevo» on an old round for two goes on from the latest score', async () => {
  const player = await launch();
  await player.click('Ahorcado', 'Dos jugadores');
  for (const word of ['sol', 'mar']) {
    await player.page.getByLabel('Palabra secreta').fill(word);
    await player.click('Empezar');
    await player.ready();
    await player.page.keyboard.type(word);
    await player.click('Jugar de nuevo');
  }
  await player.toMenu();
  await player.click('Estadísticas', 'Historial');
  await player.page
    .locator('game-history li', { hasText: 'sol' })
    .last()
    .getByRole('button')
    .first()
    .click();
  await player.click('Jugar de nuevo');
  await player.page
    .locator('ahorcado-duo-screen')
    .getByText('Jugador A: 1 · Jugador B: 1')
    .waitFor();
});

test('with a topic chosen, the count of a hint says that it is of the whole dictionary', async () => {
  const player = await launch();
  await player.click('7 letras');
  await player.page.getByLabel('Tema').selectOption('Ropa');
  await player.sees(/\d+ palabras? secretas?/);
  await player.click('Modo libre', 'Pista', 'Ver la pista');
  await player.sees(/En todo el diccionario quedan \d+ palabras posibles/);
});
