import { createPackage } from '@electron/asar';
import { cpSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { packagedExecutable } from '../dist/executable';
import { fromRoot } from '../paths';
import { ensureElectron } from '../runtime/electron';
import { run } from '../runtime/run';
import type { Command } from './app-launcher';

const EMPTY_WINDOW = fromRoot('scripts/bench/empty-window');

/** Packages the app, and puts an empty window in the same package as a yardstick. */
export async function packageBoth(scratch: string): Promise<{ game: Command; empty: Command }> {
  run('npm', ['run', 'dist', '--', '--unpacked'], {
    cwd: fromRoot(),
    shell: true,
    stdio: 'ignore',
  });
  const executable = packagedExecutable();
  // Elsewhere a package refuses another archive.
  if (process.platform !== 'linux') {
    return { game: [executable], empty: [ensureElectron().executable, EMPTY_WINDOW] };
  }
  const [game, empty] = [join(scratch, 'game'), join(scratch, 'empty')];
  // A copy, because an ordinary user may not be able to read the checkout.
  cpSync(dirname(executable), game, { recursive: true });
  // Links, because two copies of one runtime start at different speeds, by how each is cached.
  run('cp', ['-al', game, empty]);
  rmSync(join(empty, 'resources'), { recursive: true });
  await createPackage(EMPTY_WINDOW, join(empty, 'resources', 'app.asar'));
  run('chmod', ['-R', 'a+rX', scratch]);
  return { game: [join(game, basename(executable))], empty: [join(empty, basename(executable))] };
}
