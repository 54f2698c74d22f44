import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fromRoot } from '../../../scripts/paths';
import { seededRandom } from '../../../src/core/values/random';
import { allLists } from '../../../src/main/lists/library';
import { bundle } from '../../support/bundle';
import { gamesByName } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import { fileOf, openStore } from '../../support/play-service';
import {
  expectTheFormat1Sample,
  expectTheFormat2Sample,
  sampleFolder,
  sampleOf,
} from '../../support/format-samples';

/** Runs the script again and again, killed one write later each time, until it gets to its end. */
async function killAtEachWrite(prepare, file, check, undo = '') {
  const script = await bundle('tests/main/store/interrupted.ts');
  for (let nth = 1; ; nth++) {
    const folder = prepare();
    const { status, stderr } = spawnSync(process.execPath, [script, folder, nth, file, undo]);
    expect(String(stderr)).toBe('');
    await check(await openStore(folder));
    expect(
      readdirSync(folder, { recursive: true }).filter((name) => /tmp|importing/.test(name)),
    ).toEqual([]);
    if (status === 0) return nth;
  }
}

test('killed at each step of the migration, format 1 still opens whole', async () => {
  expect(await killAtEachWrite(() => sampleFolder(1), '', expectTheFormat1Sample)).toBeGreaterThan(
    15,
  );
});

test('killed at each step of the migration, format 2 still opens whole', async () => {
  const check = ({ store }) => expectTheFormat2Sample(store.folder);
  expect(await killAtEachWrite(() => sampleFolder(2), '', check)).toBeGreaterThan(30);
});

test('killed at each step of an import and of its undoing, all of it is there or none', async () => {
  const seen = [];
  const check = async (opened) => {
    const state = JSON.stringify([
      await gamesByName(opened),
      (await allLists(opened.store)).length,
    ]);
    if (state !== seen.at(-1)) seen.push(state);
  };
  await killAtEachWrite(scratchFolder, sampleOf(2, 'export.json'), check, 'undo');
  const none = '[{"Jugador 1":0},0]';
  expect(seen).toEqual([none, '[{"Ana":5,"Iñaki":5},1]', none]);
});

test('killed at each step of an import, all of it arrives or none', async () => {
  const counts = new Set();
  await killAtEachWrite(scratchFolder, sampleOf(1, 'export.json'), (opened) => {
    const { games, player } = opened;
    counts.add(games.finished.length + games.unfinished.length);
    if (games.finished.length > 0 || player.settings.colourBlind) expectTheFormat1Sample(opened);
  });
  expect([...counts]).toEqual([0, 7]);
});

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
