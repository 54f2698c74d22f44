import { expect, test } from 'vitest';
import { fold } from '../../src/core/words/letters';
import { openWord, playWords, secretsOf, startVariant } from '../support/variants';
import { launch } from './launch';
import { skippableTime } from './skip-time';

const boardOf = ({ page }, name) => page.getByRole('group', { name, exact: true });
const scoredTiles = (player, name) => boardOf(player, name).getByRole('img');
const keyOf = (player, name) =>
  boardOf(player, 'Teclado').getByRole('button', { name, exact: true });

async function shared(player) {
  await player.click('Compartir');
  await player.sees('¡Copiado!');
  return player.app.evaluate(({ clipboard }) => clipboard.readText());
}

async function resume(player, name) {
  await player.toMenu();
  const card = player.button(new RegExp(`^Continuar.*${name}`));
  if ((await card.count()) === 0) await player.button(/a medias/).click();
  await card.click();
  await player.ready();
}

test('each variant is begun, resumed after a restart and played to its end', async () => {
  const first = await launch();
  await startVariant(first, 'Con tildes');
  const [withTilde] = secretsOf(first);
  await first.enter('arbol');
  await first.alerts('¿Querías decir «ÁRBOL»?');
  await first.page.keyboard.press('Control+Backspace');
  await first.page.keyboard.type('ten');
  await keyOf(first, 'Í').click();
  await playWords(first, 'a');
  await first.toMenu();

  await startVariant(first, 'Doble', '6');
  const two = secretsOf(first);
  await playWords(first, fold(two[1]));
  await first.toMenu();

  await startVariant(first, 'Cuádruple');
  const four = secretsOf(first);
  await playWords(first, 'gatos', fold(four[2]));
  await first.toMenu();

  await startVariant(first, 'Contrarreloj');
  const run = [openWord(first)];
  await playWords(first, fold(run[0]), 'gatos');
  await first.sees(run[0].toUpperCase());
  await first.click('Pausa');
  await first.heading('En pausa');
  const secondsLeft = await first.seconds();
  await first.kill();

  const player = await launch({ profile: first.profile });
  const { page } = player;
  const skip = await skippableTime(player);
  const ending = page.locator('dialog.ending');

  await resume(player, 'Contrarreloj');
  expect(secondsLeft - (await player.seconds())).toBeLessThan(10);
  expect((await player.rows())[0]).toBe('GATOS');
  await playWords(player, fold(openWord(player)));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await player.sees(/^Era /);
  await player.ready();
  // The last seconds run out by themselves.
  while ((await player.seconds()) > 18) {
    await player.click('Saltar');
    await page.waitForTimeout(200);
  }
  await skip(18);
  await player.heading('Se acabó el tiempo');
  await player.sees('¡Nuevo récord!');
  const listed = await ending.locator('dfn').allTextContents();
  expect(listed[0]).toBe(run[0]);
  expect(listed.length).toBeGreaterThan(8);
  expect(await ending.locator('.definition').count()).toBe(listed.length);
  expect(await shared(player)).toMatch(/Contrarreloj.*\n2 palabras acertadas\n✅✅⏩/);

  await resume(player, 'Cuádruple');
  await player.resize(1280, 720);
  await playWords(player, 'mesas');
  await expect.poll(() => scoredTiles(player, 'Tablero 1').count()).toBe(15);
  expect(await scoredTiles(player, 'Tablero 3').count()).toBe(10);
  expect(await keyOf(player, 'S').getAttribute('aria-description')).toMatch(
    /^tablero 1: .+; tablero 2: .+; tablero 4: /,
  );
  expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(
    true,
  );
  await page.keyboard.type('?');
  await page.getByText(/Tablero 3\. Resuelto\. Tablero 4\..*Te quedan 6 intentos\.$/).waitFor();
  await playWords(player, ...[0, 1, 3].map((board) => fold(four[board])));
  await player.heading('¡Has ganado!');
  expect(await ending.locator('dfn').allTextContents()).toEqual(four);
  expect(await shared(player)).toContain('Cuádruple · 5 letras\n4/9 · 5/9 · 2/9 · 6/9\n');

  await resume(player, 'Doble');
  await playWords(player, 'perros', 'tienen', 'libros', 'comian', 'playas', 'vuelan');
  await player.heading('Has perdido');
  await player.sees('1 de 2 palabras');
  expect(await ending.locator('dfn').allTextContents()).toEqual(two);

  await resume(player, 'Con tildes');
  expect((await player.rows())[0]).toBe('TENÍA');
  // As on an English keyboard.
  const keys = withTilde
    .normalize('NFD')
    .replace(/(.)\u0301/, "'$1")
    .replace('u\u0308', '"u');
  await playWords(player, keys.replace('n\u0303', ';'));
  await player.heading('¡Has ganado!');
  await player.sees(/(Aguda|Llana|Esdrújula|Hiato|Diéresis):/);

  await player.toMenu();
  await player.click('Estadísticas');
  await player.sees('Aún no has terminado ninguna partida así.');
  await player.click('Variantes');
  await player.sees('Victorias según los intentos');
  await player.click('Historial');
  for (const line of ['Con tildes', 'Doble · 6', 'Cuádruple · 5', '2 palabras acertadas']) {
    await player.sees(line);
  }
  await player.toMenu();
  await player.click('Mis palabras');
  await player.sees(withTilde);
}, 180_000);
