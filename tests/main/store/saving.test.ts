import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adivinaStats } from '../../../src/core/games/adivina/stats';
import { fold } from '../../../src/core/words/letters';
import { exportTo } from '../../../src/main/transfer/export';
import { gamesByName } from '../../support/copies';
import { failFiles } from '../../support/failing-files';
import { scratchFolder } from '../../support/folders';
import {
  addToHistory,
  fileOf,
  manualClock,
  openService,
  openStore,
  randomGame,
} from '../../support/play-service';
import { adivinaGame, GIVE_UP, wonGames } from '../../support/records';
import { smallDisk } from '../../support/small-disk';

async function win({ start }) {
  const game = await start(randomGame());
  return game.guess(fold(game.secret));
}

const finishedOnDisk = async (folder) => (await openStore(folder)).games.finished.length;
const kindsOf = (notices) => notices.map(({ kind, cause }) => cause ?? kind);

describe.runIf(process.platform === 'linux')('on a real, small file system (Linux)', () => {
  test('an export that does not fit names the cause, and leaves the old copy whole', async () => {
    const disk = await smallDisk(256);
    const { store, player } = await openStore(scratchFolder());
    await addToHistory(player, wonGames(500));
    const path = join(disk.folder, 'copia.json');
    expect(await exportTo(path, store, player)).toEqual({ has: { games: 500 }, lists: 0 });
    const good = readFileSync(path);
    expect(await exportTo(path, store, player)).toEqual({
      failure: { reason: 'cannot-write', cause: 'full' },
    });
    expect([readFileSync(path).equals(good), readdirSync(disk.folder)]).toEqual([
      true,
      ['copia.json'],
    ]);
  });

  test('a long save that only half fits leaves the earlier one whole', async () => {
    const disk = await smallDisk(256);
    const { games, notices } = await openStore(disk.folder);
    const hints = (count) =>
      adivinaGame('perro', Array(count).fill({ type: 'hint', kind: 'topic' }), { id: 'abcdef01' });
    await games.save(hints(300));
    disk.fill(4);
    await games.save(hints(301));
    expect(kindsOf(notices)).toEqual(['full']);
    const reopened = await openStore(disk.folder);
    expect([reopened.games.unfinished[0].record.moves.length, reopened.notices]).toEqual([300, []]);
  });

  test('games won on a full disk are saved unasked once it is freed, each time it fills', async () => {
    const disk = await smallDisk(128);
    const service = await openService(disk.folder);
    for (const filling of [1, 2]) {
      disk.fill();
      for (let game = 0; game < 20; game++) await win(service);
      expect(await service.store.saver.settle()).toBe(false);
      disk.free();
      await expect.poll(() => service.notices.length, { timeout: 20_000 }).toBe(filling * 2);
      expect(await finishedOnDisk(disk.folder)).toBe(filling * 20);
    }
    expect(kindsOf(service.notices)).toEqual(['full', 'saved-again', 'full', 'saved-again']);
  });
});

test('when nothing can be written the game goes on, says so, and catches up later', async () => {
  const folder = join(scratchFolder(), 'data');
  writeFileSync(folder, 'a file in the place of the folder');
  const service = await openService(folder);
  expect((await win(service)).session.view.ending.outcome).toBe('won');
  expect(service.notices[0].kind).toBe('cannot-save');

  rmSync(folder);
  await (await service.start(randomGame())).act(GIVE_UP);
  expect(await finishedOnDisk(folder)).toBe(2);
});

async function asOrdinaryUser(task) {
  // Root may read and write anywhere.
  const user = process.geteuid();
  if (user === 0) process.seteuid('nobody');
  return task().finally(() => process.seteuid(user));
}

describe.runIf(process.platform !== 'win32')('with POSIX modes', () => {
  test('a read-only folder is named as the cause', async () => {
    const folder = scratchFolder();
    const { games, notices } = await openStore(folder);
    chmodSync(folder, 0o555);
    await asOrdinaryUser(() => games.save(adivinaGame('perro', ['gatos'])));
    expect(notices).toEqual([{ kind: 'cannot-save', cause: 'read-only' }]);
  });

  test('a player who is added while the others cannot be read takes nobody’s name or folder', async () => {
    const folder = scratchFolder();
    const { store, player, games } = await openStore(folder);
    await store.household.rename(player.id, 'Ana');
    await games.save(adivinaGame('perro', ['perro']));
    chmodSync(folder, 0o755);
    chmodSync(join(folder, 'players'), 0o000);
    const blind = await asOrdinaryUser(() => openStore(folder));
    expect(blind.notices[0].kind).toBe('file-unreadable');
    chmodSync(join(folder, 'players'), 0o755);
    await blind.store.household.add('Luis');
    expect(await gamesByName(await openStore(folder))).toEqual({ Ana: 1, 'Jugador 1': 0, Luis: 0 });
  });

  test.each(['folder', 'file'])(
    'games in an unreadable %s do not vanish unannounced, and are not overwritten',
    async (part) => {
      const folder = scratchFolder();
      await (await openStore(folder)).games.save(adivinaGame('perro', ['gatos']));
      chmodSync(folder, 0o755);
      const file = fileOf(folder, 'unfinished');
      const path = part === 'file' ? file : dirname(file);
      chmodSync(path, 0o000);
      const { notices, games, store } = await asOrdinaryUser(() => openStore(folder));
      expect(notices[0].kind).toBe('file-unreadable');
      chmodSync(path, 0o755);
      await games.save(adivinaGame('cocina', ['perros']));
      await store.saver.flush();
      expect((await openStore(folder)).games.unfinished).toHaveLength(2);
    },
  );
});

test('a data folder deleted while the app is open is written again, whole', async () => {
  const folder = scratchFolder();
  const service = await openService(folder);
  await addToHistory(service.player, wonGames(500));
  await service.player.preferences.change({ sound: true });
  rmSync(folder, { recursive: true });
  await win(service);
  const { games, player } = await openStore(folder);
  expect([games.finished.length, player.settings.sound]).toEqual([501, true]);
});

test.each(['EBUSY', 'EPERM'])(
  'a file held for a moment with %s costs nothing and says nothing',
  async (code) => {
    const folder = scratchFolder();
    await addToHistory((await openStore(folder)).player, wonGames(3));
    let refusals = 0;
    failFiles(() => refusals-- > 0 && code);

    refusals = 3;
    const service = await openService(folder);
    expect(service.games.finished).toHaveLength(3);
    const game = await service.start(randomGame());
    refusals = 6;
    await game.guess(fold(game.secret));
    expect(await service.store.saver.settle()).toBe(true);
    refusals = 0;
    expect([await finishedOnDisk(folder), service.notices]).toEqual([4, []]);
  },
);

test('after any run of failed writes, a good one leaves everything on disk', async () => {
  let failures = [];
  failFiles(() => failures.shift());
  const step = fc.record({
    does: fc.constantFrom('move', 'finish', 'discard', 'setting'),
    failures: fc.array(fc.constantFrom(null, null, 'ENOSPC', 'EBUSY', 'EIO'), { maxLength: 12 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 12 }), async (steps) => {
      const folder = scratchFolder();
      const { store, player, games } = await openStore(folder);
      for (const [index, { does, ...planned }] of steps.entries()) {
        failures = [...planned.failures];
        const { id, moves } = games.unfinished[0]?.record ?? { id: `abcdef0${index}`, moves: [] };
        const next = does === 'finish' ? GIVE_UP : { type: 'hint', kind: 'topic' };
        if (does === 'setting') await player.preferences.change({ sound: index % 2 === 0 });
        else if (does === 'discard') games.discard(id);
        else await games.save(adivinaGame('perro', [...moves, next], { id }));
      }
      await store.saver.flush();
      failures = [];
      expect(await store.saver.flush()).toBe(true);
      const reopened = await openStore(folder);
      const held = (each) => [each.games.finished, each.games.unfinished, each.player.settings];
      expect(held(reopened)).toEqual(held({ games, player }));
      expect(reopened.notices).toEqual([]);
    }),
    { numRuns: 100 },
  );
});

test.each([
  ['an hour back', -3_600_000],
  ['to 1970', -Date.UTC(2026, 11, 26)],
  ['a century ahead', 100 * 365 * 86_400_000],
])(
  'games keep the order in which they were played when the clock is set %s',
  async (_name, change) => {
    const folder = scratchFolder();
    const clock = manualClock(new Date(2026, 11, 25, 12));
    await (await (await openService(folder, { clock })).start(randomGame())).act(GIVE_UP);
    for (const offset of [change, 0, -change]) {
      clock.wallOffset += offset;
      await win(await openService(folder, { clock }));
    }
    const { games, notices } = await openStore(folder);
    const stats = adivinaStats(games.finished, { length: null, category: null }, '2026-12-25');
    expect([stats.streaks.current, notices]).toEqual([3, []]);
  },
);
