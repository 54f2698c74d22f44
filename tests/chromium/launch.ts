import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished } from 'vitest';
import { fromRoot, ROOT } from '../../scripts/paths';
import { BRIDGE_NAME } from '../../src/bridge/wire';
import { readAppFile } from '../../src/main/shell/app-files';
import { dispatch } from '../../src/main/requests/dispatch';
import { createHandlers } from '../../src/main/requests/handlers';
import { systemClock } from '../../src/main/play/clock';
import { createServices } from '../../src/main/services';
import { scratchFolder } from '../support/folders';
import { playerOf } from '../support/player';
import { startWikcionario } from '../support/wikcionario-server';

async function serveRenderer() {
  const server = createServer((request, response) => {
    const file = readAppFile(fromRoot('out/renderer'), request.url);
    response.writeHead(file ? 200 : 204, file?.headers).end(file?.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}/index.html`;
}

/** The built renderer in a current Chromium, with the real services behind the same bridge. */
export async function launchInChromium(options, desktop = {}) {
  const dataFolder = scratchFolder();
  const [url, wikcionario] = [await serveRenderer(), await startWikcionario()];
  const browser = await chromium.launch({
    executablePath: inject('chromium'),
    args: ['--disable-quic'],
  });
  const page = await browser.newPage(options);
  const services = await createServices({
    appFolder: ROOT,
    dataFolder,
    version: '0.0.0',
    wikcionarioUrl: wikcionario.url,
    fetch,
    clock: systemClock,
    random: Math.random,
    emit: (event) => void page.evaluate((sent) => window.tell(sent), event),
  });
  let chosenFile = null;
  const handlers = createHandlers(services, {
    chooseImportFile: async () => chosenFile,
    isTestBuild: true,
    country: () => 'ES',
    applyLook: () => undefined,
    ...desktop,
  });
  // Cloned as Electron clones it, so that a Buffer arrives as bytes.
  await page.exposeFunction('ask', async (channel, payload) =>
    structuredClone(await dispatch(handlers, channel, payload)),
  );
  await page.addInitScript((name) => {
    window[name] = {
      request: (...message) => window.ask(...message),
      listen: (listener) => (window.tell = listener),
    };
  }, BRIDGE_NAME);

  const player = playerOf(page, dataFolder);
  onTestFinished(async () => {
    await services.play.leave();
    await browser.close();
    expect(player.errors).toEqual([]);
  });
  await page.goto(url);
  return { ...player, chooseFile: (path) => (chosenFile = path), version: browser.version() };
}
