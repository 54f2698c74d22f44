import { expect, test } from 'vitest';
import { MISSES } from '../support/player';
import { readAnalysis, winAdivina } from '../support/whole-games';
import { launch } from './launch';
import { skippableTime } from './skip-time';

const labelsOf = (page) =>
  page
    .getByRole('group', { name: 'Tablero' })
    .getByRole('img')
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));

test('a game at each length is won, with its definition and its analysis, and nothing is fetched', async () => {
  const player = await launch();
  for (const length of [5, 6, 7]) {
    await winAdivina(player, length);
    await player.sees(/^2 intentos · 0:\d\d$/);
    expect(await player.page.getByRole('timer').count()).toBe(0);
    await readAnalysis(player);
    await player.click('Volver', 'Menú');
  }
  expect(player.wikcionario.requests).toEqual([]);
});

test('six misses lose and say so; «Jugar de nuevo» draws another word; giving up shows it', async () => {
  const player = await launch();
  await player.start(6, '5 minutos');
  const first = player.secret();
  await player.guess(...MISSES[6]);
  await player.heading('Has perdido');
  await player.sees('Te has quedado sin intentos');
  await player.click('Jugar de nuevo');
  await player.ready();
  const second = player.secret();
  expect(second).not.toBe(first);
  expect(await player.seconds()).toBeGreaterThan(280);
  await player.giveUp();
  expect(await player.page.locator('dfn').textContent()).toBe(second);
});

test('each refusal has its message, spends no try and leaves the row for correcting', async () => {
  const player = await launch();
  const { page } = player;
  await player.challenge('pared');
  for (const [typed, message] of [
    ['xxxxx', '«XXXXX» no está en el diccionario. Escribe una palabra válida.'],
    ['gat', 'Escribe una palabra de 5 letras.'],
    ['árbol', 'Escribe la palabra sin tildes.'],
  ]) {
    await player.enter(typed);
    await player.alerts(message);
    expect((await player.rows())[0]).toBe(typed.toUpperCase());
    for (let left = typed.length; left > 0; left--) await page.keyboard.press('Backspace');
  }
  await player.guess('perro');
  expect(await labelsOf(page)).toEqual([
    'P, correcta',
    'E, en otra posición',
    'R, correcta',
    'R, no está',
    'O, no está',
  ]);
  await player.enter('perro');
  await player.alerts('Ya has probado «PERRO»');
  expect(await player.scoredRows()).toBe(1);
});

test('after a click on a key or a menu button, Enter sends the row and presses nothing again', async () => {
  const player = await launch();
  await player.start(5);
  await player.guess('gatos');
  for (const letter of 'NIÑOS') await player.button(new RegExp(`^${letter}$`)).click();
  await player.page.keyboard.press('Enter');
  await expect.poll(player.scoredRows).toBe(2);
  expect((await player.rows()).slice(0, 3)).toEqual(['GATOS', 'NIÑOS', '']);
});

test('typing on while tiles flip loses nothing, and a double or held Enter spends and dismisses nothing', async () => {
  const player = await launch();
  const { keyboard } = player.page;
  await player.challenge('pared');
  await keyboard.type('gatos\n\ntiene\nniñ');
  await expect.poll(player.rows).toEqual(['GATOS', 'TIENE', 'NIÑ', '', '', '']);
  await keyboard.type('os\npared');
  await keyboard.down('Enter');
  await player.heading('¡Has ganado!');
  for (let repeat = 0; repeat < 5; repeat++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  await keyboard.type('\n\n');
  await player.sees('4 intentos');
});

test('a double click on a length chooses no difficulty', async () => {
  const player = await launch();
  await player.button('6 letras').dblclick({ delay: 40 });
  await player.heading('Selecciona la dificultad');
  await player.toMenu();
  expect(await player.button('Continuar').count()).toBe(0);
});

test('Esc hides the board and stops the clock; so does sleep', async () => {
  const player = await launch();
  const { page } = player;
  const skip = await skippableTime(player);
  await player.start(5, '3 minutos');
  await player.guess('gatos');
  await page.keyboard.press('Escape');
  await player.heading('En pausa');
  expect(await page.getByRole('group', { name: 'Tablero' }).count()).toBe(0);
  const paused = await player.seconds();
  await skip(3);
  expect(await player.seconds()).toBe(paused);
  await page.keyboard.press('Escape');
  await player.ready();
  await player.guess('tiene');
  await player.app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'));
  await player.heading('En pausa');
});

test('time goes on while minimised, warns near the end, and runs out', async () => {
  const player = await launch();
  const skip = await skippableTime(player);
  await player.start(5, '1 minuto');
  await player.inWindow((window) => window.minimize());
  await skip(30);
  await player.inWindow((window) => window.restore());
  await expect.poll(player.seconds, { timeout: 3000 }).toBeLessThanOrEqual(30);
  await skip(15);
  await player.page.locator('.timer.warning').waitFor();
  await skip(15);
  await player.heading('Se acabó el tiempo');
  expect(await player.page.locator('body > [aria-live]').textContent()).toBe(
    'Quedan 30 segundos.Quedan 10 segundos.',
  );
});

test('hints mark the game in its ending, its shared result and the statistics', async () => {
  const player = await launch();
  await player.challenge('perro');
  await player.click('Pista', 'Ver la pista', 'Pista', 'Ver la pista');
  await player.sees('Tema: animales.');
  await player.guess('perro');
  await player.click('Compartir');
  await player.sees('¡Copiado!');
  expect(await player.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    'Adivina la Palabra · 5 letras · Reto RETO-YJGR-XZG3-2WV9\nJugador 1 · 1/6 · 💡 con 2 pistas\n🟩🟩🟩🟩🟩',
  );
  await player.click('Menú', 'Estadísticas');
  await player.sees('Incluye 1 partida con pistas.');
});

test('a challenge goes from one message to a game, and a word outside the secrets is analysed from the history', async () => {
  const player = await launch();
  const { page } = player;
  await player.click('Retos');
  await page.getByLabel('Palabra (5 a 7 letras)').fill('Niños');
  await page.getByLabel('Tiempo').selectOption('3 minutos');
  await player.click('Crear el código', 'Copiar el reto');
  await player.sees('¡Copiado!');
  const message = await player.app.evaluate(({ clipboard }) => clipboard.readText());
  await page.getByLabel('Pega el código').fill(message.slice(0, -1));
  await player.click('Jugar el reto');
  await player.alerts('El código no es válido');
  await page.getByLabel('Pega el código').fill(message.toLowerCase());
  await player.click('Jugar el reto');
  await player.ready();
  expect(await player.seconds()).toBeGreaterThan(160);
  await player.guess('gatos', 'niños');
  await player.click('Menú', 'Estadísticas', 'Historial', 'Analizar partida');
  await player.sees('también cuentan como posibles los plurales');
});

test('the daily word is played once, and a past day does not count for the streak', async () => {
  const player = await launch();
  const streak = () => player.page.locator('.figures dd').first().textContent();
  await player.click('Palabra del día');
  await player.heading('Calendario');
  await player.click('5 letras');
  await player.ready();
  await player.guess(player.secret());
  await player.click('Volver', '5 letras');
  await player.heading('¡Has ganado!');
  await player.click('Volver');
  await player.heading('Calendario');
  while (await player.button('Mes anterior').isEnabled()) await player.click('Mes anterior');
  await player.click('1 de diciembre de 2026');
  await player.page.getByRole('dialog').getByRole('button', { name: '5 letras' }).click();
  await player.ready();
  await player.guess(player.secret());
  await player.click('Volver');
  await player.button('1 de diciembre de 2026: victoria fuera de su día').waitFor();
  expect(await streak()).toBe('1');
});
