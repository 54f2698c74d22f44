import { execFileSync, spawnSync } from 'node:child_process';

export const NAME = 'adivina-la-palabra';

export const output = (command, ...args) =>
  execFileSync(command, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, LC_ALL: 'C', DEBIAN_FRONTEND: 'noninteractive' },
  }).trim();

export const apt = (...args) =>
  output('apt-get', '-y', '-qq', '--no-install-recommends', '-oDPkg::Lock::Timeout=120', ...args);

export const isInstalled = () => spawnSync('dpkg', ['--status', NAME]).status === 0;
