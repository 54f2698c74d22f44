import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fromRoot } from '../../../scripts/paths';
import { seededRandom } from '../../../src/core/values/random';
import { scratchFolder } from '../../support/folders';
import { fileOf, openStore } from '../../support/play-service';

test('killed at random moments, the service loses no move that it showed and records no game twice', async () => {
  const folder = scratchFolder();
  const random = seededRandom(9);
  let shown = '';
  for (let kill = 0; kill < 15; kill++) {
    const script = fromRoot('tests/main/store/tireless-player.ts');
    const child = spawn(process.execPath, ['--import', 'tsx', script, folder], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    child.stdout.on('data', (chunk) => (shown += chunk));
    await once(child.stdout, 'data');
    await sleep(random() * 80);
    child.kill('SIGKILL');
    await once(child, 'close');
  }

  const { games, notices } = await openStore(folder);
  for (const [id, moves] of shown
    .trim()
    .split('\n')
    .map((line) => line.split(' '))) {
    const game = games.get(id);
    expect(game.record.moves.length).toBeGreaterThanOrEqual(Number(moves));
  }
  const lines = readFileSync(fileOf(folder, 'history'), 'utf8').trim().split('\n');
  expect(lines.length - 1).toBe(games.finished.length);
  expect(notices).toEqual([]);
});
