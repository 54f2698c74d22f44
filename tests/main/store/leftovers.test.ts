import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fold } from '../../../src/core/words/letters';
import { exportTo } from '../../../src/main/transfer/export';
import { failFiles } from '../../support/failing-files';
import { importFile } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import { fileWith, sampleFolder, sampleOf } from '../../support/format-samples';
import {
  addToHistory,
  fileOf,
  openService,
  openStore,
  randomGame,
} from '../../support/play-service';
import { wonGames } from '../../support/records';

const namesIn = async (folder) =>
  (await openStore(folder)).store.household.summaries.map(({ name }) => name);

/** Each leaves the first player's games waiting for room, beside the file that they came from. */
const INTERRUPTED = {
  async migration(disk) {
    disk.room = 0;
    return (await openStore(sampleFolder(1))).store;
  },
  async import(disk) {
    const { store } = await openStore(scratchFolder());
    disk.room = 1;
    expect(await importFile(sampleOf(1, 'export.json'), store)).toMatchObject({ saved: false });
    expect(readdirSync(store.folder)).toContain('importing.jsonl');
    return store;
  },
};

test.each(Object.keys(INTERRUPTED))(
  'the %s that a full disk left waiting brings no deleted player back',
  async (name) => {
    const disk = { room: Infinity };
    failFiles((call) => call === 'open' && disk.room-- <= 0 && 'ENOSPC');
    const { household, folder } = await INTERRUPTED[name](disk);
    const first = household.current.id;
    await household.add('Ana');
    await expect(household.remove(first)).rejects.toMatchObject({
      notice: { kind: 'cannot-delete' },
    });
    disk.room = Infinity;
    await household.remove(first);
    expect(await namesIn(folder)).toEqual(['Ana']);
  },
);

test('a journal that a virus scanner holds is written, and later removed, all the same', async () => {
  const { store } = await openStore(scratchFolder());
  const journal = join(store.folder, 'importing.jsonl');
  const held = { open: 1, unlink: Infinity };
  failFiles((call) => held[call]-- > 0 && 'EBUSY');
  expect(await importFile(sampleOf(1, 'export.json'), store)).toMatchObject({ saved: true });
  expect(existsSync(journal)).toBe(true);
  held.unlink = 0;
  await expect.poll(() => existsSync(journal), { timeout: 20_000 }).toBe(false);
});

test.each([
  ['newer', (path) => writeFileSync(path, '{"format":"adivina-la-palabra/history","version":9}\n')],
  ['unreadable', (path) => mkdirSync(path)],
])(
  'with a history that is %s, nothing is called unsaved, and no copy whole',
  async (kind, spoil) => {
    const folder = scratchFolder();
    mkdirSync(dirname(fileOf(folder, 'history')), { recursive: true });
    spoil(fileOf(folder, 'history'));
    const { start, store, player, notices } = await openService(folder);
    const game = await start(randomGame());
    await game.guess(fold(game.secret));
    expect(await store.saver.settle()).toBe(true);
    expect([...new Set(notices.map((notice) => notice.kind))]).toEqual([`file-${kind}`]);
    expect((await openStore(folder)).games.finished).toHaveLength(1);
    expect(await exportTo(fileWith(''), store, player)).toEqual({
      has: { games: 1 },
      lists: 0,
      lacks: 'history.jsonl',
    });
  },
);

test("a data folder deleted while the app is open comes back with every player's games", async () => {
  const folder = scratchFolder();
  const { household } = (await openStore(folder)).store;
  const first = household.current.id;
  const { accepted: id } = await household.add('Ana');
  await addToHistory(household.get(id), wonGames(5));
  const { store } = await openStore(folder);
  await store.household.choose(first);
  await store.readAll();
  rmSync(folder, { recursive: true });
  await store.saver.flush();
  const { games } = (await openStore(folder)).store.household.get(id);
  await games.ready();
  expect(games.finished).toHaveLength(5);
});
