import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { ROOT } from '../../scripts/paths';
import { ensureSystemPackages, findProgram } from '../../scripts/runtime/system-packages';

test.runIf(process.platform === 'linux')(
  'with no display, `npm start` says what to do (Linux)',
  () => {
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
    const { status, stderr } = spawnSync('npm', ['start'], { cwd: ROOT, env, encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stderr).toContain('xvfb-run npm start');
  },
);

test.runIf(findProgram('apt-get'))(
  'an ordinary user is given the one command that installs what is missing (Debian)',
  () => {
    vi.spyOn(process, 'getuid').mockReturnValue(1000);
    expect(() =>
      ensureSystemPackages({ sh: 'dash', 'libabsent.so.1': 'libabsent1', absent: 'absent-tools' }),
    ).toThrow('sudo apt-get update && sudo apt-get install -y libabsent1 absent-tools');
  },
);
