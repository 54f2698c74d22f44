import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/paths';
import { launch } from './launch';

test('the page is sandboxed, on its own scheme, and sees nothing but the bridge', async () => {
  const { page, inWindow } = await launch();
  expect(page.url()).toBe('app://adivina/index.html');
  expect(await inWindow((window) => window.webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(
    await page.evaluate(() => [typeof require, typeof process, Object.keys(window.adivina)]),
  ).toEqual(['undefined', 'undefined', ['request', 'listen']]);
});

test('the page cannot fetch, inject markup, navigate, open windows or get permissions', async () => {
  const { page, wikcionario, errors, app } = await launch();
  const outcomes = await page.evaluate(async (url) => {
    const attempt = (action) =>
      Promise.resolve()
        .then(action)
        .then(String, () => 'refused');
    const results = [
      await attempt(() => fetch(url)),
      await attempt(() => (document.body.innerHTML = '<b></b>')),
      await attempt(() => window.open(url)),
      await attempt(() => Notification.requestPermission()),
    ];
    location.href = url;
    await new Promise((done) => setTimeout(done, 300));
    return [...results, location.protocol];
  }, wikcionario.url);
  expect(outcomes).toEqual(['refused', 'refused', 'null', 'denied', 'app:']);
  expect([wikcionario.requests.length, app.windows().length]).toEqual([0, 1]);
  expect(errors.splice(0).join()).toContain('Content Security Policy');
});

test('malformed messages, other senders, other files and other links are refused', async () => {
  const { page, app, wikcionario } = await launch();
  const replies = await page.evaluate(
    (url) =>
      Promise.all(
        [
          ['play:open', '../x'],
          ['nothing', null],
          ['app:open-link', url],
        ].map((message) => window.adivina.request(...message)),
      ),
    wikcionario.url,
  );
  expect(replies).toEqual([{ rejected: true }, { rejected: true }, { value: false }]);

  const addresses = [
    'app://adivina/index.html',
    'app://adivina/../main/index.cjs',
    'app://adivina/..%2f..%2fpackage.json',
    'app://other/index.html',
  ];
  const statuses = await app.evaluate(
    ({ net }, urls) => Promise.all(urls.map(async (url) => (await net.fetch(url)).status)),
    addresses,
  );
  expect(statuses).toEqual([200, 404, 404, 404]);

  const fromAnotherWindow = await app.evaluate(async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload } });
    await other.loadURL('about:blank');
    return other.webContents.executeJavaScript('adivina.request("app:boot", null)');
  }, fromRoot('out/preload/index.cjs'));
  expect(fromAnotherWindow).toEqual({ rejected: true });
});

test('a second launch leaves only the first', async () => {
  const { command, app } = await launch();
  const second = spawn(command.executablePath, command.args, { env: command.env, stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  expect(app.windows()).toHaveLength(1);
});

test('the application menu is in Spanish, and its help pauses the game', async () => {
  const player = await launch();
  await player.start(5, '1 minuto');
  await expect
    .poll(() => player.app.evaluate(({ Menu }) => Boolean(Menu.getApplicationMenu())))
    .toBe(true);
  const labels = await player.app.evaluate(({ Menu }) => {
    const { items } = Menu.getApplicationMenu();
    items.at(-1).submenu.items[0].click();
    return items.map(({ label }) => label);
  });
  expect(labels).toEqual(['Juego', 'Edición', 'Ver', 'Ayuda']);
  await player.sees('nunca es un plural ni una forma conjugada');
  await player.click('Volver');
  await player.heading('En pausa');
});

test('a look at the help loses nothing that was typed, and opens on the game at hand', async () => {
  const player = await launch();
  const visitHelp = async (text) => {
    await player.inWindow((window) =>
      window.webContents.send('adivina:event', { type: 'show', screen: 'help' }),
    );
    await player.sees(text);
    await player.page.keyboard.press('Escape');
  };
  await player.click('Ahorcado', 'Dos jugadores');
  await player.page.keyboard.type('mur');
  await visitHelp('Cada raya');
  await player.page.keyboard.type('o');
  expect(await player.page.getByLabel('Palabra secreta').inputValue()).toBe('muro');

  await player.toMenu();
  await player.start(5, '3 minutos');
  await player.page.keyboard.type('gat');
  await visitHelp('nunca es un plural');
  await player.page.locator('.pause .primary:focus').click();
  await player.ready();
  await player.guess('os');
  expect((await player.rows())[0]).toBe('GATOS');
});
