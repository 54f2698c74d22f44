import { chmodSync, readdirSync, statSync } from 'node:fs';
import { fromRoot, ROOT } from '../../scripts/paths';
import { startDisplay } from '../../scripts/runtime/display';
import { findProgram, ensureSystemPackages } from '../../scripts/runtime/system-packages';
import { isRoot, run, SetupError } from '../../scripts/runtime/run';
import { apt, isInstalled, NAME } from './system';

function built(extension) {
  const file = readdirSync(fromRoot('dist')).find((name) => name.endsWith(extension));
  if (!file) throw new SetupError(`"npm run dist" made no ${extension}.`);
  return fromRoot('dist', file);
}

export default async function setup({ provide }) {
  if (!isRoot() || !findProgram('apt-get')) {
    throw new SetupError('The package check installs a .deb: run it as root on Debian or Ubuntu.');
  }
  if (isInstalled()) {
    throw new SetupError(`The check would uninstall your copy. First: apt-get purge ${NAME}`);
  }
  ensureSystemPackages({ 'desktop-file-validate': 'desktop-file-utils', readelf: 'binutils' });
  // The package's own dependencies are left for apt to find.
  apt('update');
  run('npm', ['run', 'dist'], { cwd: ROOT });
  provide('deb', built('.deb'));
  provide('tarball', built('.tar.gz'));

  const stopDisplay = await startDisplay();
  const { mode } = statSync(ROOT);
  const reopenCheckout = () => chmodSync(ROOT, mode);
  // An interrupted run skips the teardown.
  process.once('exit', reopenCheckout);
  chmodSync(ROOT, 0o700);
  return () => {
    reopenCheckout();
    stopDisplay();
  };
}
