import { spawnSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { expect } from 'vitest';
import { fromRoot } from '../../scripts/paths';
import { scratchFolder } from '../support/folders';
import { output } from './system';

/** The spawn options of an unprivileged user with a new home, who cannot read the checkout. */
export function ordinaryUser(language) {
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(output('id', flag, 'nobody')));
  const home = scratchFolder();
  chownSync(home, uid, gid);
  const env = {
    HOME: home,
    PATH: '/usr/bin:/bin',
    LANG: language,
    DISPLAY: process.env.DISPLAY,
    XDG_SESSION_TYPE: 'x11',
  };
  const user = { uid, gid, cwd: home, env };
  expect(spawnSync('test', ['-r', fromRoot('package.json')], user).status).toBe(1);
  return user;
}
