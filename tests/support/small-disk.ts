import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './folders';

/** A real file system of that size (Linux). It lives in a child's namespace, and goes with it. */
export async function smallDisk(kilobytes) {
  const point = scratchFolder();
  const script = `mount -t tmpfs -o size=${kilobytes}k tmpfs "$0" && echo mounted && read -r _`;
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, point]);
  onTestFinished(() => holder.stdin.end());
  const [said] = await Promise.race([once(holder.stdout, 'data'), once(holder.stderr, 'data')]);
  expect(String(said)).toBe('mounted\n');

  const folder = `/proc/${holder.pid}/root${point}`;
  const filler = join(folder, 'filler');
  return {
    folder,
    fill(leaveKilobytes = 0) {
      const { bavail, bsize } = statfsSync(folder);
      writeFileSync(filler, Buffer.alloc(bavail * bsize - leaveKilobytes * 1024), { flag: 'a' });
    },
    free: () => rmSync(filler, { force: true }),
  };
}
