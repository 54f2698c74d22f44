import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { SetupError } from './run';
import { ensureSystemPackages, WINDOW_TEST_NEEDS } from './system-packages';

/** What a program prints once it is ready. */
async function firstOutput(program: ChildProcessByStdio<null, Readable, null>): Promise<string> {
  const [output] = (await Promise.race([
    once(program.stdout, 'data'),
    once(program, 'exit'),
  ])) as unknown[];
  if (!Buffer.isBuffer(output)) throw new SetupError(`${program.spawnfile} did not start.`);
  return output.toString().trim();
}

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
  process.env.DISPLAY = `:${await firstOutput(server)}`;
  process.env.XDG_SESSION_TYPE = 'x11';
  delete process.env.WAYLAND_DISPLAY;
  const manager = spawn('openbox', ['--startup', 'echo ready'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await firstOutput(manager);
  return () => {
    manager.kill();
    server.kill();
  };
}
