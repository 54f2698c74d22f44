import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { startWikcionario } from '../support/wikcionario-server';
import { attach } from './attach';
import { expectSandboxed } from './sandbox';

/** Opens a packaged app as `user`. Its fuses shut out Node's inspector, so this goes through CDP. */
export async function launch(command, user, args = []) {
  const wikcionario = await startWikcionario();
  const child = spawn(command, ['--remote-debugging-port=0', ...args], {
    ...user,
    env: { ...user.env, ADIVINA_WIKCIONARIO_URL: wikcionario.url },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  const player = await attach(child, join(user.env.HOME, '.config/Adivina la Palabra/data'));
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
