import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from './run';
import { ensureSystemPackages, WINDOW_TEST_NEEDS } from './system-packages';

/**
 * On Linux, starts a display of its own with a window manager and points this process at it, so
 * that real key events and layout changes never reach the developer's desktop. Returns its stop.
 */
export async function startDisplay(): Promise<() => void> {
  if (process.platform !== 'linux') return () => undefined;
  ensureSystemPackages(WINDOW_TEST_NEEDS);
  const options = [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1920x1200x24',
    '-nolisten',
    'tcp',
    '-noreset',
  ];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = (await Promise.race([
    once(server.stdout, 'data'),
    once(server, 'exit'),
  ])) as unknown[];
  if (!Buffer.isBuffer(number)) throw new SetupError('Xvfb did not start.');

  process.env.DISPLAY = `:${number.toString().trim()}`;
  process.env.XDG_SESSION_TYPE = 'x11';
  delete process.env.WAYLAND_DISPLAY;
  const manager = spawn('openbox', [], { stdio: 'ignore' });
  await sleep(300);
  return () => {
    manager.kill();
    server.kill();
  };
}
