import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fromRoot } from '../paths';
import { run } from '../runtime/run';
import type { Needs } from '../runtime/system-packages';
import { debControl } from './deb-control';
import { desktopEntry } from './desktop-entry';
import { manifest, UNPACKED_FOLDER } from './project';
import { scratchFolder } from './scratch';

// electron-builder's own deb target downloads fpm and demands a homepage and an e-mail address.
export const DEB_NEEDS: Needs = { 'dpkg-deb': 'dpkg' };

interface DebOptions {
  version: string;
  compression: 'xz' | 'gzip';
  warning?: string;
}

const { name } = manifest;
const output = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: 'utf8' }).trim();

/** Wraps the app that electron-builder has unpacked, and returns the path of the package. */
export function buildDeb({ version, compression, warning }: DebOptions): string {
  const tree = scratchFolder();
  const place = (path: string) => {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    return join(tree, path);
  };

  const app = place(`usr/lib/${name}`);
  cpSync(UNPACKED_FOLDER, app, { recursive: true });
  symlinkSync(`../lib/${name}/${name}`, place(`usr/bin/${name}`));
  writeFileSync(place(`usr/share/applications/${manifest.desktopName}`), desktopEntry());
  cpSync(fromRoot('out/LICENSES.txt'), place(`usr/share/doc/${name}/copyright`));
  const icons = 'usr/share/icons/hicolor';
  cpSync(fromRoot('assets/icon.svg'), place(`${icons}/scalable/apps/${name}.svg`));
  for (const file of readdirSync(fromRoot('assets/icons/png'))) {
    const size = basename(file, '.png');
    cpSync(fromRoot('assets/icons/png', file), place(`${icons}/${size}/apps/${name}.png`));
  }

  const architecture = process.arch === 'x64' ? 'amd64' : process.arch;
  const kilobytes = parseInt(output('du', '-sk', '--apparent-size', tree));
  writeFileSync(place('DEBIAN/control'), debControl({ version, architecture, kilobytes, warning }));
  // Whatever the builder's umask, every user can run it.
  run('chmod', ['-R', 'u=rwX,go=rX', tree]);
  // Where user namespaces are restricted, the sandbox starts through this helper.
  chmodSync(join(app, 'chrome-sandbox'), 0o4755);

  const file = fromRoot('dist', `${name}-${version}-linux-${architecture}.deb`);
  const level = compression === 'gzip' ? '-z1' : '-z6';
  run('dpkg-deb', ['--root-owner-group', `-Z${compression}`, level, '--build', tree, file]);
  return file;
}
