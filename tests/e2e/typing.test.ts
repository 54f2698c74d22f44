import { expect, test } from 'vitest';
import { encodeChallenge } from '../../src/core/games/adivina/challenges/challenge-code';
import { launch } from './launch';

async function paste({ app, inWindow }, text, times = 1) {
  await app.evaluate(
    ({ clipboard }, [piece, count]) => clipboard.writeText(piece.repeat(count)),
    [text, times],
  );
  await inWindow((window) => window.webContents.paste());
}

const tilesOf = ({ page }) =>
  page
    .locator('.row.current .tile')
    .evaluateAll((tiles) => tiles.map((tile) => tile.textContent.trim() || '_').join(''));

test('the row takes gaps, moves, stand-in keys and pastes, and says what it cannot take', async () => {
  const player = await launch();
  const { page, alerts } = player;
  const { keyboard } = page;
  const shows = (tiles) => expect.poll(() => tilesOf(player)).toBe(tiles);
  const clear = () => keyboard.press('Control+Backspace');
  await player.challenge('señor');

  await keyboard.type('p r o');
  await shows('P_R_O');
  await keyboard.type('er');
  await page.locator('.row.current .tile').first().click();
  await keyboard.type('c');
  await keyboard.press('ArrowRight');
  await keyboard.press('Delete');
  await shows('CE_RO');
  await clear();
  await keyboard.type(`'a"u~n;`);
  await keyboard.insertText('ò');
  await shows('ÁÜÑÑÓ');

  await clear();
  await player.enter('senor');
  await alerts(/¿Querías decir «SEÑOR».*punto y coma/);
  await clear();
  await keyboard.type('perros');
  await alerts('Sobra la S');
  await keyboard.press('Enter');
  await alerts('Si es «PERRO», envíala otra vez');
  await clear();
  await paste(player, 'PERROS');
  await alerts('Lo que has pegado no cabe');
  await paste(player, 'a', 5_000_000);
  await alerts('demasiado largo');
  await shows('_____');
  expect(await player.scoredRows()).toBe(0);

  await keyboard.type('ga');
  await paste(player, ' Gatos\n');
  await shows('GATOS');
  await clear();
  await keyboard.type('se;or\n');
  await expect.poll(player.scoredRows).toBe(1);
  await keyboard.press('Escape');
  await player.heading('¡Has ganado!');
});

// The events are those that macOS is documented to send, made up here.
test('on a Mac, holding N to pick Ñ, or Option+N, plays only Ñ', async () => {
  const player = await launch();
  const { page } = player;
  await page.evaluate(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await player.start(5);
  await page.keyboard.type('ni');
  await page.keyboard.down('n');
  await page.waitForTimeout(500);
  await page.keyboard.up('n');
  await page.locator('letter-input input').evaluate((field) => field.select());
  await page.keyboard.insertText('ñ');
  await expect.poll(() => tilesOf(player)).toBe('NIÑ__');

  await player.button('Pausa').focus();
  await player.button('Pausa').dispatchEvent('keydown', { key: 'Dead', altKey: true });
  await player.ready();
  await page.keyboard.insertText('ñ');
  await expect.poll(() => tilesOf(player)).toBe('NIÑÑ_');
});

test('«Retos» finds every code of a long message, and its messages follow the text', async () => {
  const player = await launch();
  const { page } = player;
  const words = 'gatos tiene mesas comen perro pared torre playa libro cocina'.split(' ');
  const codes = words.map((word) => encodeChallenge({ word, limit: null }));
  const field = page.getByLabel('Pega el código');
  await player.click('Retos');
  await field.fill('hola');
  await player.click('Jugar el reto');
  await player.alerts('No hay ningún código');
  await field.fill('');
  await expect.poll(() => page.getByRole('alert').locator('p').count()).toBe(0);
  await paste(player, 'a', 5_000_000);
  await player.alerts('Pega solo la parte del código');

  await paste(player, `${'Hola a todos. '.repeat(500)}${codes.join(' y ')}`);
  await expect.poll(() => field.inputValue()).toContain(codes[9]);
  await player.click('Jugar el reto');
  await player.sees('El mensaje trae 10 retos.');
  await player.click('Reto 10');
  await player.ready();
  expect(player.secret()).toBe('cocina');
  await player.click('Volver');
  await player.heading('Elige un reto');
});
