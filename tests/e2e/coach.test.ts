import { expect, test } from 'vitest';
import { launch } from './launch';

const card = ({ page }, number) => page.getByRole('region', { name: `Intento ${number}` });
const textOf = async (locator) => (await locator.textContent()).replace(/\s+/g, ' ');

test('no hint is spent by accident, and the analysis knows those that were', async () => {
  const player = await launch();
  const { page } = player;
  const hints = page.locator('.hints');
  await player.challenge('perro');

  await player.button('Pista').dblclick();
  await player.sees('Te dirá cuántas palabras son aún posibles.');
  await player.button('Ver la pista').dblclick();
  await player.sees(/Quedan \d{4} palabras posibles/);
  expect(await textOf(hints)).not.toContain('Tema');

  // By keyboard, with a row waiting: the next Enter sends it.
  await page.keyboard.type('bicis');
  await player.button('Pista').press('Enter');
  await player.sees('Te dirá el tema');
  await player.button('Ver la pista').press('Enter');
  await player.sees('Tema: animales.');
  await page.keyboard.press('Enter');
  await expect.poll(player.scoredRows).toBe(1);
  expect(await page.locator('dialog.modal').count()).toBe(0);

  await player.click('Pista', 'Ver la pista');
  await player.sees('La primera letra es la P.');
  const key = page.getByRole('group', { name: 'Teclado' }).getByRole('button', { name: /^P$/ });
  expect(await key.getAttribute('aria-description')).toBe('correcta');
  const [, count] = /Quedan (\d+) /.exec(await textOf(hints));

  await player.guess('potro', 'perro');
  await player.click('Analizar partida');
  expect(await textOf(card(player, 2))).toContain(`Había ${count} palabras posibles`);
  expect(await textOf(card(player, 3))).toContain('Habilidad 99');
  await player.click('Compartir con las notas');
  await expect
    .poll(() => player.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/3\/6 · 💡 con 3 pistas\n[^]*\nHabilidad \d+ · Suerte \d+$/);
});

test('a game played elsewhere is analysed, its words open, and nothing is stored', async () => {
  const player = await launch();
  const { page } = player;
  await player.click('Estadísticas', 'Analizar otra partida');
  await page.getByLabel('Intentos').fill('1. NORIA\n2. ARPÓN\n3. RATONES');
  await page.getByLabel('Respuesta').fill('ratón');
  await page.keyboard.press('Enter');
  await player.alerts('«RATONES» tiene 7 letras, y la respuesta tiene 5.');
  await page.getByLabel('Intentos').fill('1. NORIA\n2. ARPÓN\n3. RATÓN');
  await player.click(/^Analizar$/);

  expect(await textOf(card(player, 3))).toMatch(
    /Habilidad 99.*cara o cruz.*Tan buena como la del entrenador, RAZÓN\./,
  );
  // The bar of what was left is to scale.
  const [, before, after] = /Antes (\d+) Después (\d+)/.exec(await textOf(card(player, 2)));
  const widths = await card(player, 2)
    .locator('.track i:not(.strong)')
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  expect(widths[1] / widths[0]).toBeCloseTo(after / before, 1);

  await card(player, 3).getByRole('button', { name: 'RAZÓN' }).click();
  await page.getByRole('dialog').getByRole('article').getByText('razón').first().waitFor();
  await player.click('Cerrar', 'Analizar otra partida');
  expect(await page.getByLabel('Respuesta').inputValue()).toBe('ratón');
  await player.toMenu();
  await player.click('Estadísticas');
  await player.sees('Aún no has terminado ninguna partida');
});
