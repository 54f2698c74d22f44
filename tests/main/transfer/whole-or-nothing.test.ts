import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportTo } from '../../../src/main/transfer/export';
import { everythingOn, newComputer } from '../../support/computer';
import { copyOf, gamesByName, importFile, into } from '../../support/copies';
import { failFiles } from '../../support/failing-files';
import { scratchFolder } from '../../support/folders';
import { fileWith } from '../../support/format-samples';
import { addToHistory } from '../../support/play-service';
import { GIVE_UP, wonGames } from '../../support/records';
import { smallDisk } from '../../support/small-disk';

async function anaWith(count) {
  const computer = await newComputer();
  await computer.rename('Ana');
  await addToHistory(computer.player, wonGames(count));
  return computer;
}

describe.runIf(process.platform === 'linux')('on a real, small file system (Linux)', () => {
  test.each([
    [4, { failure: { reason: 'cannot-store', cause: 'full' } }, { 'Jugador 1': 1 }],
    [48, { saved: false }, { 'Jugador 1': 1, Ana: 100 }],
  ])(
    'with %i KB free, an import that is left is all there or not at all',
    async (free, result, games) => {
      const disk = await smallDisk(512);
      const here = await newComputer(disk.folder);
      await here.play();
      disk.fill(free);
      expect(await here.bring(await anaWith(100))).toMatchObject(result);
      expect(await gamesByName(await newComputer(disk.folder))).toEqual(games);
      disk.free();
      expect(await gamesByName(await newComputer(disk.folder))).toEqual(games);
    },
  );
});

test('a journal that is cut short brings nothing, and the player is told', async () => {
  const [there, here] = [await anaWith(20), await newComputer()];
  const path = await copyOf(there);
  let room = 1;
  failFiles((call) => call === 'open' && room-- <= 0 && 'ENOSPC');
  await importFile(path, here.store);
  const journal = readFileSync(join(here.folder, 'importing.jsonl'), 'utf8');
  for (const length of [0, 50, journal.indexOf('\n', 2000) + 1, journal.length - 20]) {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'importing.jsonl'), journal.slice(0, length));
    const restarted = await newComputer(folder);
    expect(restarted.notices).toEqual([{ kind: 'import-cut-short' }]);
    expect([await gamesByName(restarted), readdirSync(folder)]).toEqual([{ 'Jugador 1': 0 }, []]);
  }
});

test('games that could not be saved are exported, and counted, once each', async () => {
  const there = await newComputer();
  await there.play();
  const path = fileWith('');
  let isReadOnly = true;
  failFiles((call) => isReadOnly && call === 'open' && 'EROFS');
  await there.play(3);
  isReadOnly = false;
  expect(await exportTo(path, there.store, 'all')).toEqual({ has: { games: 4 }, lists: 0 });
  expect((await importFile(path, (await newComputer()).store)).players[0].came).toEqual({
    games: 4,
  });
});

test('an export needs to make no folder that exists, and names a file that is held open', async () => {
  const { store } = await anaWith(1);
  const path = fileWith('');
  const refused = { mkdir: 'EPERM' };
  failFiles((call) => refused[call]);
  expect(await exportTo(path, store, 'all')).toHaveProperty('has');
  refused.rename = 'EPERM';
  expect(await exportTo(path, store, 'all')).toEqual({
    failure: { reason: 'cannot-write', cause: 'in-use' },
  });
});

test('undoing takes back a game that went further, and leaves what was done since', async () => {
  const [there, here] = [await anaWith(3), await newComputer()];
  const id = 'abcdef01';
  await here.play(1, ['gatos'], { id });
  await there.play(1, ['gatos', GIVE_UP], { id });
  const list = await there.editList(null, () => [{ written: 'sol', clue: 'x' }]);
  const before = await everythingOn(here);
  await (await here.bring(there, undefined, into(here.player))).undo();
  expect(await everythingOn(await here.restart())).toEqual(before);
  expect(here.player.games.unfinished).toHaveLength(1);

  const again = await here.bring(there, undefined, into(here.player));
  await here.play();
  await here.editList(list, (entries) => [...entries, { written: 'mar', clue: 'y' }]);
  expect(await again.undo()).toEqual({ kept: 1, saved: true });
  expect(await gamesByName(await here.restart())).toEqual({ 'Jugador 1': 1 });
  expect(await here.lists()).toMatchObject([{ entries: [{}, {}] }]);
});

test('a newcomer who has played since stays when the import is undone, with only that', async () => {
  const here = await newComputer();
  const result = await here.bring(await anaWith(3));
  await here.play();
  await result.undo();
  expect(await gamesByName(await here.restart())).toEqual({ Ana: 1 });
});

test('a byte that is not UTF-8 is damage, and costs a list only the entry that it is in', async () => {
  const here = await newComputer();
  const words = ['sol', 'limón', 'mar', 'árbol'];
  await here.editList(null, () => words.map((written) => ({ written, clue: '"a" {b}' })));
  const path = join(here.folder, 'shared', 'lists.jsonl');
  const bytes = readFileSync(path);
  for (const letter of 'óá') bytes[bytes.indexOf(letter)] = 0xf3;
  rmSync(path);
  writeFileSync(path, bytes);
  const restarted = await newComputer(here.folder);
  expect((await restarted.lists())[0].entries.map(({ written }) => written)).toEqual([
    'sol',
    'mar',
  ]);
  expect(restarted.notices).toMatchObject([{ kind: 'file-damaged', file: 'lists.jsonl' }]);
  expect(readFileSync(`${path}.damaged-1`)).toEqual(bytes);
});
