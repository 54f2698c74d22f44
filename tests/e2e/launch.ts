import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { expect, inject, onTestFinished } from 'vitest';
import { ROOT } from '../../scripts/paths';
import { sandboxArguments } from '../../scripts/runtime/electron';
import { scratchFolder } from '../support/folders';
import { playerOf } from '../support/player';
import { startWikcionario } from '../support/wikcionario-server';
import { chooseFile } from './main-process';

/** Survivors would go on writing to the profile. On Windows the child is only a shell around the app. */
function killTree(pid) {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid, 'SIGKILL');
}

/** Opens the real app on a profile of its own. The test fails if the page logs an error. */
export async function launch({ profile = scratchFolder(), appFolder = ROOT, env = {} } = {}) {
  const wikcionario = await startWikcionario();
  const command = {
    executablePath: inject('electron'),
    args: [appFolder, `--user-data-dir=${profile}`, ...sandboxArguments()],
    env: {
      ...process.env,
      XDG_CONFIG_HOME: profile,
      ADIVINA_WIKCIONARIO_URL: wikcionario.url,
      ...env,
    },
  };
  const app = await _electron.launch({ ...command, colorScheme: null });
  const child = app.process();
  const exited = once(child, 'exit');
  const player = playerOf(await app.firstWindow(), join(profile, 'data'));
  const kill = () => {
    const isRunning = child.exitCode === null && child.signalCode === null;
    if (isRunning) killTree(child.pid);
    return exited;
  };
  onTestFinished(async () => {
    await kill();
    expect(player.errors).toEqual([]);
  });
  await player.button('Salir').waitFor();

  /** Runs `call(window, argument)` in the main process. */
  const inWindow = async (call, argument) =>
    (await app.evaluateHandle(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0])).evaluate(
      call,
      argument,
    );
  async function resize(width, height) {
    await inWindow((window, size) => window.setContentSize(...size), [width, height]);
    // Hosted Windows and macOS screens are 1024×768, and no window outgrows them: the page can.
    if (process.platform !== 'linux') await player.page.setViewportSize({ width, height });
    await player.page.waitForFunction((wanted) => innerWidth === wanted, width);
  }
  return {
    ...player,
    chooseFile: (path) => chooseFile({ app }, path),
    app,
    command,
    profile,
    wikcionario,
    exited,
    kill,
    inWindow,
    resize,
  };
}
