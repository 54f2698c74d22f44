import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { playerOf } from '../support/player';

function devToolsAddress(child) {
  let log = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      log += text;
      const address = /DevTools listening on (\S+)\n/.exec(log)?.[1];
      if (address) resolve(address);
    });
    child.on('error', reject);
    child.on('exit', (code, signal) => reject(new Error(`Ended with ${code ?? signal}:\n${log}`)));
  });
}

/** Takes the controls of an app started, detached, with `--remote-debugging-port`. */
export async function attach(child, dataFolder) {
  const address = await devToolsAddress(child);
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await exited;
  });

  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const player = playerOf(page, dataFolder);
  await player.button('Salir').waitFor();
  return player;
}
