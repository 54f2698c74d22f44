import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TRACE, traceOf } from '../../../src/core/storage/trace';
import { diagnosis } from '../../../src/main/diagnostics/diagnosis';
import { Log, MAX_LOG_BYTES } from '../../../src/main/diagnostics/log';
import { tooOld } from '../../../src/main/shell/minimum-system';
import { scratchFolder } from '../../support/folders';
import { openService, randomGame } from '../../support/play-service';

test("a trace says what was thrown and where, and nothing of the error's message", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (typed) => {
      const error = Object.assign(new RangeError(`${typed}\n    at secreto.js:1:2`), {
        code: 'EIO',
      });
      expect(traceOf(error)).toMatch(/^RangeError EIO log\.test\.ts:\d+:\d+/);
      expect(traceOf(error)).toMatch(TRACE);
      expect(traceOf(error)).not.toContain('secreto');
    }),
  );
});

test('the log rotates, and stays within twice its size', async () => {
  const folder = scratchFolder();
  const log = new Log(folder);
  for (let line = 0; line < 700; line++) {
    await log.write({ kind: 'unexpected', trace: `${'x'.repeat(300)} ${line}` });
  }
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThan(MAX_LOG_BYTES + 1000);
  expect((await log.latest(2)).map((line) => line.slice(-3))).toEqual(['698', '699']);
});

test('the log starts again after its folder is deleted', async () => {
  const folder = join(scratchFolder(), 'logs');
  const log = new Log(folder);
  await log.write({ kind: 'saved-again' });
  rmSync(folder, { recursive: true });
  await log.write({ kind: 'cannot-save', cause: 'full' });
  expect(await log.latest(5)).toEqual([expect.stringContaining('cannot-save full')]);
});

test('the diagnosis has counts and causes, and no name, word or path', async () => {
  const folder = scratchFolder();
  const { store, start } = await openService(folder);
  await store.household.rename(store.household.current.id, 'Casilda');
  const game = await start(randomGame());
  await game.guess('gatos');
  const log = new Log(folder);
  await log.write({ kind: 'cannot-save', cause: 'full' });
  await log.write({ kind: 'file-unreadable', file: 'history (copia de Casilda).jsonl' });
  const text = await diagnosis('1.2.3', store, log);
  expect(text).toMatch(/1\.2\.3[^]*A medias: 1[^]*cannot-save full\n.*file-unreadable$/);
  for (const hidden of ['Casilda', 'gatos', folder]) expect(text).not.toContain(hidden);
});

test.each([
  ['win32', '6.3.9600', 'Windows 10'],
  ['darwin', '12.7.6', 'macOS 13'],
])('%s %s is told that it needs %s', (platform, version, needed) => {
  expect(tooOld(platform, version)).toContain(needed);
});

test('the minimum systems themselves are accepted', () => {
  expect([
    tooOld('win32', '10.0.19045'),
    tooOld('darwin', '13.0'),
    tooOld('linux', '5.15.0'),
  ]).toEqual([null, null, null]);
});
