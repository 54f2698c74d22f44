import { execFileSync } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launch } from './launch';

const press = (...keys) => execFileSync('xdotool', ['key', '--delay', '60', ...keys]);

async function launchWith(...layout) {
  execFileSync('setxkbmap', layout);
  onTestFinished(() => execFileSync('setxkbmap', ['us']));
  const player = await launch();
  await player.inWindow((window) => window.focus());
  await expect.poll(() => player.inWindow((window) => window.isFocused())).toBe(true);
  return player;
}

// Other systems have no way to send key events through a keyboard layout from a test.
describe.runIf(process.platform === 'linux')('key events from the X server', () => {
  test('a dead key and a vowel make one accented letter, and a whole game is won with Ñ', async () => {
    const player = await launchWith('es');
    await player.challenge('cañon');
    press('dead_acute', 'a', 'r', 'b', 'o', 'l', 'Return');
    await player.alerts('Escribe la palabra sin tildes.');
    expect((await player.rows())[0]).toBe('ÁRBOL');
    press(...Array(5).fill('BackSpace'), 'n', 'i', 'dead_tilde', 'n', 'o', 's', 'Return');
    press('c', 'a', 'ntilde', 'o', 'n', 'Return');
    await player.heading('¡Has ganado!');
    expect((await player.rows()).slice(0, 2)).toEqual(['NIÑOS', 'CAÑON']);
  });

  test('another layout gives the letter typed, not the position of the key', async () => {
    const player = await launchWith('fr');
    await player.start(5);
    // The keys that read Q and W on an English keyboard.
    press('24', '25');
    await expect.poll(async () => (await player.rows())[0]).toBe('AZ');
  });

  test('shortcuts type nothing and do not reload the game', async () => {
    const player = await launchWith('es');
    await player.start(5);
    press(
      'g',
      'a',
      'ctrl+r',
      'ctrl+shift+r',
      'F5',
      'ctrl+w',
      'ctrl+shift+i',
      'super+k',
      'alt+j',
      't',
    );
    await expect.poll(async () => (await player.rows())[0]).toBe('GAT');
    expect(await player.inWindow((window) => window.webContents.isDevToolsOpened())).toBe(false);
  });

  test('a tap on Alt leaves the keys to the game, and another alphabet is explained', async () => {
    const player = await launchWith('es');
    await player.challenge('pared');
    press('Alt_L', ...'mundo', 'Return', ...'salto', 'Return', ...'lim', 'dead_grave', 'o', 'n');
    await expect.poll(player.rows).toEqual(['MUNDO', 'SALTO', 'LIMÓN', '', '', '']);
    expect(await player.inWindow((window) => window.isMenuBarVisible())).toBe(false);
    execFileSync('setxkbmap', ['ru']);
    press('Cyrillic_ef');
    await player.alerts('Cambia el idioma del teclado');
  });

  test('Ctrl with +, − and 0 takes one step on every layout and on the number pad', async () => {
    const player = await launchWith('es');
    await player.start(5);
    const zoom = () => player.inWindow((window) => window.webContents.getZoomFactor());
    const expectZoom = async (keys, factor) => {
      press(keys);
      await expect.poll(zoom, { message: keys }).toBeCloseTo(factor);
    };
    for (const layout of ['es', 'latam', 'us', 'fr', 'de']) {
      execFileSync('setxkbmap', [layout]);
      await expectZoom('ctrl+plus', 1.25);
      await expectZoom('ctrl+KP_Add', 1.5);
      await expectZoom('ctrl+KP_Add', 1.75);
      await expectZoom('ctrl+minus', 1.5);
      await expectZoom('ctrl+KP_Subtract', 1.25);
      await expectZoom('ctrl+0', 1);
    }
    expect((await player.rows())[0]).toBe('');
  });

  test('the masked field of Ahorcado takes dead keys', async () => {
    const player = await launchWith('es');
    await player.click('Ahorcado', 'Dos jugadores');
    await player.page.locator('#secret:focus').waitFor();
    press('s', 'dead_acute', 'i', 'Return', 'Return');
    await player.ready();
    expect(player.secret()).toBe('sí');
  });
});
