import { expect, test } from 'vitest';
import { launch } from './launch';

test('a first day: the colours are explained once, and each daily word leads to the next', async () => {
  const player = await launch();
  const { page } = player;
  const legend = page.getByText('en otro sitio');
  const daily = player.button('Palabra del día');
  const place = await daily.boundingBox();
  await player.click('Palabra del día');
  await player.heading('Calendario');

  // The focus stays on a button that its own press disables.
  const earlier = player.button('Mes anterior');
  await earlier.focus();
  while (await earlier.isEnabled()) await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await player.heading('Diciembre de 2026');
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Mes anterior');

  await player.click('6 letras');
  await player.ready();
  await legend.waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  await player.guess('perros', player.secret());
  await player.sees('Racha de 1 día');
  await player.sees(/Próxima palabra en \d+ (h|min)/);
  await page.getByRole('img', { name: '2 intentos: 1 victoria, con esta' }).waitFor();
  await player.click('Compartir');
  await expect
    .poll(() => player.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/6 letras · .* · n\.º \d+\n2\/6/);

  for (const length of [5, 7]) {
    await player.click(`Jugar la de hoy de ${length} letras`);
    await player.heading(`${length} letras`);
    await player.ready();
    await player.guess(player.secret());
    expect(await legend.count()).toBe(0);
    await player.sees('Racha de 1 día');
  }
  expect(await page.locator('.ending .primary').textContent()).toContain(
    'Jugar la de hoy con tildes',
  );
  await player.click('Menú');
  await player.sees(/Hoy, 3 de \d · racha de 1 día/);
  expect(await daily.boundingBox()).toEqual(place);
});

test('«Continuar» tells of the tries left and the clock, and an abandoned word is shown', async () => {
  const player = await launch();
  await player.start(6, '3 minutos');
  const secret = player.secret();
  await player.guess('perros', 'tienen');
  await player.toMenu();
  await player.sees(
    /Palabra de seis letras · te quedan 4 intentos · el reloj seguirá desde [23]:\d\d/,
  );
  await player.click('6 letras', 'Modo libre', 'Abandonarla y empezar otra');
  await player.alerts(`La palabra anterior era «${secret.toUpperCase()}».`);
  await player.ready();
  await player.guess('perros');
  await player.toMenu();
  await player.sees(/te quedan 5 intentos$/);
});

test('a lost ring says what wins and that today has not counted yet, until a word is won', async () => {
  const player = await launch();
  const { page } = player;
  await player.click('Palabra del día', 'De la A a la Z');
  await player.sees('Se gana con 13');
  await page
    .getByLabel('Tu respuesta')
    .fill(player.savedGames()[0].setup.rings[0][0].wanted.answer);
  await player.click('Responder');
  await player.sees('¡Bien!');
  await player.giveUp();
  await player.sees('Hoy aún no suma');
  expect(await page.getByText('Próxima palabra').count()).toBe(0);
  expect(await page.locator('.word-list .how').first().textContent()).toContain(
    'B · Sin responder',
  );

  await player.click('Menú');
  await player.sees('Te falta ganar');
  await player.click('Palabra del día', '5 letras');
  await player.ready();
  await player.guess(player.secret());
  await player.sees('Próxima palabra');
  expect(await page.getByText('Hoy aún no suma').count()).toBe(0);
});
