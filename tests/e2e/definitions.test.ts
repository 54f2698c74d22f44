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
  const verb = page.getByRole('article', { name: 'probar', exact: true });
  await verb.getByRole('button', { name: 'Ver definición completa' }).click();
  await player.sees('Primera acepción de prueba de probar.');

  wikcionario.stop();
  await player.click('Cerrar', 'Ver definición completa');
  await player.sees('Primera acepción de prueba de cañón.');
});

test('a word on the board is looked up with a click, in each spelling, with no network', async () => {
  const player = await wonGame('cocina', 'sabana', 'numero', 'perros');
  const { page, wikcionario } = player;
  const shows = (name) => page.getByRole('article', { name, exact: true }).waitFor();
  await page.getByRole('img', { name: 'B, no está' }).click();
  for (const spelling of ['sábana', 'sabana']) {
    await player.click(new RegExp(`^${spelling}$`));
    await shows(spelling);
  }
  await player.click('Cerrar', 'Buscar NUMERO');
  await shows('número');
  await player.click('Cerrar', 'Buscar PERROS');
  await shows('perro');
  await page.getByRole('article').getByRole('link').first().click();
  await player.click('Volver a «perros»');
  await shows('perro');
  expect(wikcionario.requests).toEqual([]);
  await player.click('Ver definición completa');
  await player.sees('Primera acepción de prueba de perro.');
});

test('each failure has a plain message, and a retry where one can help', async () => {
  const player = await wonGame('pared');
  const { wikcionario } = player;
  const failures = [
    [(response) => response.write('{'), 'tarda demasiado', 1],
    [(response) => response.end('<html>'), 'no se entiende', 1],
    [(response) => response.end(pageReply('pared', 'x'.repeat(1_100_000))), 'demasiado grande', 0],
    [(response) => response.writeHead(302, { Location: '/portal' }).end(), 'se ha desviado', 1],
    [
      (response) =>
        response.writeHead(200, { 'Content-Length': 9000, Connection: 'close' }).end('{"query"'),
      'se ha cortado',
      1,
    ],
    [(response) => response.destroy(), 'No hay conexión', 1],
    [
      (response) => response.writeHead(429, { 'Retry-After': '2' }).end('no'),
      'Espera 2 segundos.',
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
  await player.alerts('Espera 1 segundo.');
  await player.alerts('Ya puedes reintentarlo.');
  await player.click('Reintentar');
  await player.sees('Primera acepción');

  wikcionario.respond = (response) => response.end('{"query":{"pages":{"-1":{"missing":""}}}}');
  await player.page.getByRole('article').locator('.word-sense a').first().click();
  await player.button('Volver a «pared»').waitFor();
  await player.click('Ver definición completa');
  await player.alerts('no tiene una entrada');
  expect(await player.button('Reintentar').count()).toBe(0);
});
