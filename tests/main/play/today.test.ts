import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { daysBetween } from '../../../src/core/values/calendar';
import { watchTheDay } from '../../../src/main/play/day-watch';
import { bundle } from '../../support/bundle';
import { scratchFolder } from '../../support/folders';
import { manualClock } from '../../support/play-service';

test('the turn of the day is told once', async () => {
  const clock = manualClock(new Date(2026, 11, 25, 23, 59));
  let turns = 0;
  watchTheDay(clock, () => turns++);
  await clock.advance(55_000);
  expect(turns).toBe(0);
  await clock.advance(600_000);
  expect(turns).toBe(1);
});

test.runIf(process.platform === 'linux')(
  "today follows a change of the system's time zone (Linux)",
  async () => {
    const etc = scratchFolder();
    const setZone = (zone) => {
      rmSync(join(etc, 'localtime'), { force: true });
      symlinkSync(`/usr/share/zoneinfo/${zone}`, join(etc, 'localtime'));
    };
    setZone('Pacific/Pago_Pago');
    // The child has an /etc of its own, so nothing else sees the change.
    const script = 'unset TZ; mount --bind "$0" /etc && exec "$1" "$2"';
    const details = [etc, process.execPath, await bundle('tests/main/play/tell-today.ts')];
    const child = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, ...details]);
    onTestFinished(() => child.stdin.end());
    const ask = async () => {
      child.stdin.write('\n');
      return String((await once(child.stdout, 'data'))[0]).trim();
    };
    const before = await ask();
    // 25 hours ahead.
    setZone('Pacific/Kiritimati');
    expect(daysBetween(before, await ask())).toBeGreaterThanOrEqual(1);
  },
);
