import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths';

test('a release refuses the fallback runtime', () => {
  const { status, stderr } = spawnSync('npm', ['run', 'dist', '--', '--release'], {
    cwd: ROOT,
    env: { ...process.env, ADIVINA_ELECTRON: 'fallback' },
    encoding: 'utf8',
  });
  expect(stderr).toContain('A release needs the official Electron');
  expect(status).toBe(1);
});
