import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isRoot, run, SetupError } from './run';

/** Debian package names, by the library or the program that shows each to be installed. */
export type Needs = Record<string, string>;

export const ELECTRON_NEEDS: Needs = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libasound.so.2': 'libasound2',
  'libgbm.so.1': 'libgbm1',
  'libXss.so.1': 'libxss1',
};

export const WINDOW_TEST_NEEDS: Needs = {
  Xvfb: 'xvfb',
  xdotool: 'xdotool',
  setxkbmap: 'x11-xkb-utils',
  openbox: 'openbox',
  'espeak-ng': 'espeak-ng',
};

export function findProgram(name: string): string | null {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/sbin', '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find(existsSync) ?? null;
}

function missingPackages(needs: Needs): string[] {
  const ldconfig = findProgram('ldconfig');
  const libraries = ldconfig && spawnSync(ldconfig, ['-p'], { encoding: 'utf8' }).stdout;
  // Without a library index there is no telling; the runtime itself then names what it lacks.
  const isPresent = (name: string) =>
    name.includes('.so') ? !libraries || libraries.includes(name) : findProgram(name) !== null;
  return Object.entries(needs).flatMap(([name, owner]) => (isPresent(name) ? [] : [owner]));
}

/** Ubuntu 24.04 and Debian 13 renamed some libraries with a t64 suffix. */
function localName(name: string): string {
  const renamed = spawnSync('apt-cache', ['show', `${name}t64`], { stdio: 'ignore' });
  return renamed.status === 0 ? `${name}t64` : name;
}

export function ensureSystemPackages(needs: Needs): void {
  if (process.platform !== 'linux') return;
  const missing = missingPackages(needs);
  if (missing.length === 0) return;
  if (!findProgram('apt-get')) {
    throw new SetupError(
      `Install your system's equivalents of these Debian packages: ${missing.join(' ')}`,
    );
  }
  if (!isRoot()) {
    const command = `sudo apt-get update && sudo apt-get install -y ${missing.map(localName).join(' ')}`;
    throw new SetupError(`Some system packages are missing. Install them with:\n\n  ${command}`);
  }
  console.log(`Installing system packages: ${missing.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing.map(localName)], {
    env,
  });
}
