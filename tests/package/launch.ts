import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { playerOf } from '../support/player';
import { startWikcionario } from '../support/wikcionario-server';
import { expectSandboxed } from './sandbox';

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

/** Opens a packaged app as `user`. Its fuses shut out Node's inspector, so this goes through CDP. */
export async function launch(command, user, args = []) {
  const wikcionario = await startWikcionario();
  const child = spawn(command, ['--remote-debugging-port=0', ...args], {
    ...user,
    env: { ...user.env, ADIVINA_WIKCIONARIO_URL: wikcionario.url },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  const address = await devToolsAddress(child);
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await exited;
  });

  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const player = playerOf(page, join(user.env.HOME, '.config/Adivina la Palabra/data'));
  await player.button('Salir').waitFor();
  expectSandboxed(child.pid, user.uid);

  async function quit() {
    await player.toMenu();
    expect(player.errors).toEqual([]);
    // The window may close before the click is acknowledged.
    await player.click('Salir').catch(() => undefined);
    await expect.poll(() => child.exitCode).toBe(0);
  }
  return { ...player, quit };
}
