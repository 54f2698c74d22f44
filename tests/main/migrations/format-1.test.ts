import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../../src/main/migrations/list';
import { WINDOW_PLACE } from '../../../src/main/store/kinds';
import { Preferences } from '../../../src/main/store/preferences';
import { FORMAT_VERSION } from '../../../src/main/store/record-file';
import { failFiles } from '../../support/failing-files';
import { expectTheFormat1Sample, sampleFolder, sampleOf } from '../../support/format-samples';
import { openStore } from '../../support/play-service';

const SAVE = 'games/c448e5a2-4956-4973-8130-3c5b7fa5cee5.jsonl';
const linesOf = (name) =>
  readFileSync(sampleOf(1, `data/${name}`), 'utf8')
    .trim()
    .split('\n');
const textOf = (lines) => `${lines.join('\n')}\n`;

test('every earlier format has its migration, in order', () => {
  expect([...MIGRATIONS.map(({ from }) => from), FORMAT_VERSION]).toEqual(
    Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1),
  );
});

test("its folder opens whole as the only player's, and its files are kept as they were", async () => {
  const folder = sampleFolder(1);
  expectTheFormat1Sample(await openStore(folder));
  const again = await openStore(folder);
  expectTheFormat1Sample(again);
  expect(again.store.household.mustChoose).toBe(false);
  const place = new Preferences(again.store.shared, WINDOW_PLACE);
  await place.ready();
  expect(place.chosen).toEqual({
    bounds: { x: 120, y: 80, width: 500, height: 700 },
    maximized: false,
  });
  expect(readdirSync(folder)).toEqual(['format-1', 'players', 'shared']);
  for (const name of ['history.jsonl', 'settings.jsonl', SAVE]) {
    expect(readFileSync(join(folder, 'format-1', name), 'utf8')).toBe(textOf(linesOf(name)));
  }
});

test('the files that were kept are erased with their player, and with no other', async () => {
  const folder = sampleFolder(1);
  const { store } = await openStore(folder);
  const { id } = store.household.current;
  await store.removePlayer((await store.household.add('Ana')).accepted);
  expect(readdirSync(folder)).toContain('format-1');
  await store.household.add('Luis');
  await store.removePlayer(id);
  expect(readdirSync(folder)).toEqual(['players', 'shared']);
});

test('with no room for the new files it opens all the same, and the old ones stay', async () => {
  const folder = sampleFolder(1);
  let isFull = true;
  failFiles((name) => isFull && name === 'open' && 'ENOSPC');
  const opened = await openStore(folder);
  expect(opened.notices.splice(0)).toEqual([{ kind: 'cannot-save', cause: 'full' }]);
  expectTheFormat1Sample(opened);
  expect(readdirSync(folder)).toContain('history.jsonl');
  isFull = false;
  await opened.store.saver.flush();
  expectTheFormat1Sample(await openStore(folder));
});

test("a sync tool's copies of its files are merged in", async () => {
  const folder = sampleFolder(1);
  const [header, ...games] = linesOf('history.jsonl');
  writeFileSync(join(folder, 'history.jsonl'), textOf([header, ...games.slice(0, 3)]));
  writeFileSync(
    join(folder, 'history (copia en conflicto).jsonl'),
    textOf([header, ...games.slice(2)]),
  );
  const shorter = textOf(linesOf(SAVE).slice(0, -1)).replace(/"records":\d/, '"records":1');
  writeFileSync(join(folder, SAVE.replace('.jsonl', '.sync-conflict-1.jsonl')), shorter);
  expectTheFormat1Sample(await openStore(folder));
});

test('what release 1 stores after the migration joins the rest', async () => {
  const folder = sampleFolder(1);
  await openStore(folder);
  const [header, game] = linesOf('history.jsonl');
  // The same challenge again, which that release allowed and counted.
  writeFileSync(join(folder, 'history.jsonl'), textOf([header, game.replace('bb30', 'cc30')]));
  expect((await openStore(folder)).games.finished).toHaveLength(6);
  expect(readdirSync(join(folder, 'format-1'))).toEqual(
    expect.arrayContaining(['history.jsonl', 'history.jsonl.2']),
  );
});

test('its damage costs only the lines that it touches, and is reported', async () => {
  const folder = sampleFolder(1);
  appendFileSync(join(folder, 'history.jsonl'), 'basura\n');
  appendFileSync(join(folder, SAVE), '{"type":"let');
  const opened = await openStore(folder);
  expect(opened.notices.splice(0).map(({ kind }) => kind)).toEqual([
    'file-damaged',
    'file-damaged',
  ]);
  expectTheFormat1Sample(opened);
});
