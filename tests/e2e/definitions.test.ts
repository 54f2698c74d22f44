import { expect, test } from 'vitest';
import { pageReply } from '../support/wikcionario-server';
import { launch } from './launch';

async function wonGame(secret, ...guesses) {
  const player = await launch();
  await player.challenge(secret);
  await player.guess(...guesses, secret);
  await player.heading('¡Has ganado!');
  return player;
}

test('the full entry comes on request, stays text, folds vulgar senses and links to the RAE', async () => {
  const player = await wonGame('cañon');
  const { page, app, wikcionario } = player;
  expect(wikcionario.requests).toEqual([]);
  await player.click('Ver definición completa');
  await player.heading('Sustantivo femenino');
  expect(wikcionario.requests).toMatchObject([
    { query: { titles: 'cañón' }, agent: expect.stringMatching(/^AdivinaLaPalabra\/[\d.]+$/) },
  ]);
  await player.sees('<img src=x');
  expect(await page.locator('dialog img').count()).toBe(0);
  expect(await page.getByText('Acepción grosera').count()).toBe(0);
  await player.click('Mostrar 1 acepción');
  await player.sees('Acepción grosera');

  await app.evaluate(({ shell }) => {
    shell.openExternal = async (address) => (globalThis.opened = address);
  });
  await page.getByRole('link', { name: /RAE/ }).click();
  await expect
    .poll(() => app.evaluate(() => globalThis.opened))
    .toBe('https://dle.rae.es/ca%C3%B1%C3%B3n');
  await player.click('Ver «probar»');
  await player.sees('Primera acepción de prueba de probar.');

  wikcionario.stop();
  await player.click('Cerrar', 'Ver definición completa');
  await player.sees('Primera acepción de prueba de cañón.');
});

test('a word on the board is looked up with a click, in each of its spellings', async () => {
  const player = await wonGame('cocina', 'sabana', 'perros');
  await player.page.getByRole('img', { name: 'B, no está' }).click();
  for (const spelling of ['sábana', 'sabana']) {
    await player.click(new RegExp(`^${spelling}$`));
    await player.sees(`Primera acepción de prueba de ${spelling}.`);
  }
  await player.click('Cerrar', 'Buscar PERROS', 'perro$');
  await player.sees('Primera acepción de prueba de perro.');
});

test('each failure has a plain message, and a retry where one can help', async () => {
  const player = await wonGame('pared');
  const { wikcionario } = player;
  const failures = [
    [(response) => response.write('{'), 'tarda demasiado', 1],
    [(response) => response.end('<html>'), 'no se entiende', 1],
    [(response) => response.end(pageReply('pared', 'x'.repeat(1_100_000))), 'demasiado grande', 0],
    [
      (response) => response.end('{"query":{"pages":{"-1":{"missing":""}}}}'),
      'no tiene una entrada',
      0,
    ],
    [(response) => response.destroy(), 'No hay conexión', 1],
    [
      (response) => response.writeHead(429, { 'Retry-After': '1' }).end('no'),
      'Espera 1 segundo.',
      1,
    ],
  ];
  for (const [respond, message, retries] of failures) {
    wikcionario.respond = respond;
    if (await player.button('Cerrar').count()) await player.click('Cerrar');
    await player.click('Ver definición completa');
    await player.alerts(message);
    expect(await player.button('Reintentar').count()).toBe(retries);
  }
  wikcionario.respond = (response) => response.end(pageReply('pared'));
  await player.page.waitForTimeout(1100);
  await player.click('Reintentar');
  await player.sees('Primera acepción');
});
