import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../paths';
import { ensureFallback, FALLBACK_VERSION } from './fallback';
import { isRoot, SetupError } from './run';
import { ELECTRON_NEEDS, ensureSystemPackages } from './system-packages';

export interface Runtime {
  executable: string;
  isFallback: boolean;
}

/** Requiring the package downloads its binary. In a child, so that a failure stays quiet. */
function officialExecutable(): string | null {
  console.log('Looking for the official Electron (the first time, this downloads it)…');
  const { status, stdout } = spawnSync(process.execPath, ['-p', "require('electron')"], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const path = stdout.trim().split(/\r?\n/).at(-1) ?? '';
  return status === 0 && existsSync(path) ? path : null;
}

export function ensureElectron(): Runtime {
  ensureSystemPackages(ELECTRON_NEEDS);
  const isForced = process.env.ADIVINA_ELECTRON === 'fallback';
  const official = isForced ? null : officialExecutable();
  if (official) return { executable: official, isFallback: false };

  const executable = join(ensureFallback(), 'electron');
  const reason = isForced ? 'ADIVINA_ELECTRON=fallback' : 'The official Electron is out of reach';
  console.log(
    `${reason}: using the fallback runtime, a third party's copy of Electron ${FALLBACK_VERSION}. ` +
      'It is out of support, and for development and tests only.',
  );
  return { executable, isFallback: true };
}

/** Chromium refuses to run sandboxed as root. For anyone else the sandbox stays on. */
export const sandboxArguments = (): string[] => (isRoot() ? ['--no-sandbox'] : []);

/** Where user namespaces are restricted, as on Ubuntu 24.04, the sandbox needs its helper. */
export function checkSandbox({ executable }: Runtime): void {
  if (process.platform !== 'linux' || isRoot()) return;
  const namespaces = spawnSync('unshare', ['--user', '--map-root-user', 'true']);
  if (namespaces.error || namespaces.status === 0) return;
  const helper = join(dirname(executable), 'chrome-sandbox');
  const { uid, mode } = statSync(helper);
  if (uid === 0 && mode & 0o4000) return;
  throw new SetupError(
    "This system restricts user namespaces, so Electron's sandbox needs its helper set up once:\n\n" +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}
