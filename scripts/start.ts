import { spawnSync } from 'node:child_process';
import { buildApp } from './build/app';
import { ROOT } from './paths';
import { checkSandbox, ensureElectron, sandboxArguments } from './runtime/electron';
import { runScript, SetupError } from './runtime/run';

await runScript(async () => {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) {
    throw new SetupError(
      'There is no display to open the game on. Run this from a desktop session or over "ssh -X",\n' +
        'or on a virtual display with "xvfb-run npm start" (Debian package: xvfb).',
    );
  }
  const runtime = ensureElectron();
  checkSandbox(runtime);
  await buildApp();

  // Editors built on Electron leave this set in their terminals.
  delete process.env.ELECTRON_RUN_AS_NODE;
  const args = [ROOT, ...sandboxArguments(), ...process.argv.slice(2)];
  process.exitCode = spawnSync(runtime.executable, args, { stdio: 'inherit' }).status ?? 1;
});
