import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../src/core/any-game/games';
import { fold } from '../../../src/core/words/letters';
import { Store } from '../../../src/main/store/store';
import { LISTS } from '../../../src/main/store/kinds';
import { exportTo } from '../../../src/main/transfer/export';
import { importFrom } from '../../../src/main/transfer/import';
import { scratchFolder } from '../../support/folders';
import { fileWith } from '../../support/format-samples';
import {
  addToHistory,
  dailyGame,
  fileOf,
  openService,
  openStore,
  randomGame,
} from '../../support/play-service';
import { adivinaGame, adivinaRecord, GIVE_UP, wonGames } from '../../support/records';

const computer = () => openService(scratchFolder());

async function copyOf({ store, player }, whose = player) {
  const path = fileWith('');
  expect(await exportTo(path, store, whose)).toHaveProperty('games');
  return path;
}

const bring = async (from, { play, store }, whose) => {
  const path = await copyOf(from, whose);
  return play.withNoGame(() => importFrom(path, store));
};

const DAILY = { setup: { mode: 'daily', day: '2026-12-25' } };

test('an import merges: local games and later choices stay, and a game finished elsewhere is finished here', async () => {
  const [here, there] = [await computer(), await computer()];
  const shared = { id: 'abcdef01' };
  await addToHistory(there.player, [adivinaGame('perro', ['gatos', 'perro'], shared)]);
  await there.games.save(adivinaGame('lunes', ['gatos'], DAILY));
  await there.player.preferences.change({ theme: 'dark', sound: true });
  await addToHistory(here.player, [adivinaGame('lunes', [GIVE_UP], DAILY)]);
  await here.games.save(adivinaGame('perro', ['gatos'], shared));
  here.clock.now += 1000;
  await here.player.preferences.change({ theme: 'light' });

  expect(await bring(there, here)).toMatchObject({
    added: 1,
    setAside: 1,
    settings: { applied: 1, kept: 1 },
  });
  expect(here.games.finished.map(({ state }) => state.secret)).toEqual(['perro', 'lunes']);
  expect(here.games.unfinished).toEqual([]);
  expect(here.player.settings).toMatchObject({ theme: 'light', sound: true });

  there.clock.now += 2000;
  await there.player.preferences.change({ theme: 'system', sound: false });
  expect(await bring(there, here)).toMatchObject({
    setAside: 0,
    settings: { applied: 2, kept: 0 },
  });
  expect(here.player.settings).toMatchObject({ theme: 'system', sound: false });
});

test.each([
  ['both won', true, true, 1],
  ['one half played', true, false, 1],
  ['the other half played', false, true, 1],
  ['both half played', false, false, 0],
])('one daily word on two computers, %s, is one game on each', async (_name, ...details) => {
  const both = [await computer(), await computer()];
  for (const [index, each] of both.entries()) {
    const game = await each.start(dailyGame('2026-12-25'));
    await game.guess(details[index] ? fold(game.secret) : 'gatos');
    await each.play.leave();
  }
  expect((await bring(both[0], both[1])).setAside).toBe(1);
  expect((await bring(both[1], both[0])).setAside).toBe(1);
  const [one, other] = both.map(({ games }) => [games.finished, games.unfinished]);
  expect(one).toEqual(other);
  expect(one.map(({ length }) => length)).toEqual([details[2], 1 - details[2]]);
});

test('a half-played daily word that a copy has finished cannot be played on, now or after a restart', async () => {
  const [here, there] = [await computer(), await computer()];
  const [half, won] = [
    await here.start(dailyGame('2026-12-25')),
    await there.start(dailyGame('2026-12-25')),
  ];
  await half.guess('gatos');
  await won.guess(fold(won.secret));
  await bring(there, here);
  const restarted = new Store(here.store.folder, expect.unreachable, here.clock.wall);
  await restarted.open();
  expect(restarted.household.current.games.begun).toEqual([]);
  expect(await here.play.open(half.id)).toMatchObject({ id: won.id, over: true });
});

test('an import says how many lists it brings, changes or deletes', async () => {
  const [here, there] = [await computer(), await computer()];
  const list = (id, stamp) => ({ id, stamp, name: 'Frutas', anyLetters: false, entries: [] });
  const gone = (id) => ({ id, stamp: 2, deleted: true });
  await here.store.shared.collection(LISTS).put(list('abcdef01', 1), list('abcdef02', 1));
  await there.store.shared
    .collection(LISTS)
    .put(list('abcdef01', 2), gone('abcdef02'), list('abcdef03', 2), gone('abcdef04'));
  expect((await bring(there, here)).lists).toEqual({ updated: 2, deleted: 1 });
  expect((await bring(there, here)).lists).toEqual({ updated: 0, deleted: 0 });
});

test('moves that a copy adds to a paused game are there when it goes on', async () => {
  const [here, there] = [await computer(), await computer()];
  const game = await here.start(randomGame());
  await game.guess('gatos');
  await here.play.pause();
  await bring(here, there);
  await there.play.open(game.id);
  for (const word of ['niños', 'tiene']) await there.play.act(game.id, { type: 'guess', word });
  expect(await bring(there, here)).toMatchObject({ added: 1, known: 0 });
  expect((await game.act(GIVE_UP)).session.view).toMatchObject({
    guesses: ['gatos', 'niños', 'tiene'],
    ending: { outcome: 'gave-up' },
  });
});

test('a game given up here and won there is won on both, and each import says so', async () => {
  const [here, there] = [await computer(), await computer()];
  await here.games.save(adivinaGame('perro', ['gatos', 'niños', GIVE_UP], { id: 'abcdef01' }));
  await there.games.save(adivinaGame('perro', ['gatos', 'perro'], { id: 'abcdef01' }));
  expect([(await bring(here, there)).setAside, (await bring(there, here)).setAside]).toEqual([
    1, 1,
  ]);
  for (const { games } of [here, there])
    expect(games.finished).toMatchObject([{ state: { outcome: 'won' } }]);
});

test('an untouched game that was discarded does not come back with a copy', async () => {
  const here = await computer();
  await here.start(randomGame(60));
  const path = await copyOf(here);
  const { id } = await here.start(randomGame());
  expect(await importFrom(path, here.store)).toMatchObject({ added: 0 });
  expect(here.games.unfinished.map(({ record }) => record.id)).toEqual([id]);
});

test('two games that an import leaves in one slot are both offered, and both given up', async () => {
  const both = [await computer(), await computer()];
  for (const each of both) await (await each.start(randomGame())).guess('gatos');
  await bring(...both);
  expect((await both[1].start(randomGame())).occupiedBy).toHaveLength(2);
  await both[1].start(randomGame(), true);
  expect([both[1].games.finished.length, both[1].games.unfinished.length]).toEqual([2, 1]);
});

test('an import that could not be saved is all there after a second one and a restart', async () => {
  const there = await computer();
  await addToHistory(there.player, wonGames(18));
  for (const secret of ['perro', 'cocina', 'terreno'])
    await there.games.save(adivinaGame(secret, [{ type: 'hint', kind: 'topic' }]));
  const folder = join(scratchFolder(), 'data');
  writeFileSync(folder, 'a file in the place of the folder');
  const here = await openService(folder);
  expect(await bring(there, here)).toMatchObject({ added: 21, saved: false });
  rmSync(folder);
  expect(await bring(there, here)).toMatchObject({ known: 21, saved: true });
  const { games } = await openStore(folder);
  expect([games.finished.length, games.unfinished.length]).toEqual([18, 3]);
});

test("a later release's records travel through an export", async () => {
  const folder = scratchFolder();
  await addToHistory((await openStore(folder)).player, wonGames(1));
  const header = '{"format":"adivina-la-palabra/any","version":2}';
  const game = JSON.stringify(adivinaRecord('perro', [], { setup: { game: 'sopa' } }));
  writeFileSync(fileOf(folder, 'history'), `${header}\n${game}\n`);
  writeFileSync(fileOf(folder, 'medals'), `${header}\n{"id":"oro","stamp":5}\n`);
  const here = await computer();
  await bring(await openStore(folder), here);
  expect(readFileSync(fileOf(here.store.folder, 'history'), 'utf8')).toContain(game);
  expect(readFileSync(fileOf(here.store.folder, 'medals'), 'utf8')).toContain('"oro"');
});

test('a history past the 50 MB of format 1 exports and imports, with progress', async () => {
  const [here, there] = [await computer(), await computer()];
  const padded = () => adivinaGame('perro', ['perro'], { note: 'x'.repeat(30_000) });
  await addToHistory(there.player, Array.from({ length: 2000 }, padded));
  const path = await copyOf(there);
  const shares = [];
  expect(statSync(path).size).toBeGreaterThan(60_000_000);
  expect(await importFrom(path, here.store, (share) => shares.push(share))).toMatchObject({
    added: 2000,
  });
  expect(shares.at(-1)).toBeGreaterThan(0.99);
});

const anyGame = fc
  .record({
    id: fc.constantFrom('abcdef01', 'abcdef02', 'abcdef03'),
    stamp: fc.nat(3),
    moves: fc.array(fc.constantFrom('gatos', 'niños', 'perro', GIVE_UP), {
      minLength: 1,
      maxLength: 4,
    }),
  })
  .map(({ moves, ...head }) =>
    adivinaGame('perro', moves, { ...head, ...(head.id > 'abcdef01' ? DAILY : {}) }),
  );

test('merging gives the same in either order, and when repeated', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(anyGame, { maxLength: 4 }), { minLength: 3, maxLength: 3 }),
      async (sets) => {
        const copies = [];
        for (const games of sets) {
          const source = await openStore(scratchFolder());
          await addToHistory(source.player, games);
          copies.push(await copyOf(source));
        }
        const merged = async (order) => {
          const { store } = await openStore(scratchFolder());
          for (const index of order) await importFrom(copies[index], store);
          const { games } = await openStore(store.folder);
          return [games.finished, games.unfinished];
        };
        expect(await merged([2, 1, 0, 1, 2])).toEqual(await merged([0, 1, 2]));
      },
    ),
    { numRuns: 40 },
  );
});

test('whatever is exported imports, whatever people have typed', async () => {
  const text = (length) =>
    fc
      .string({
        unit: fc.oneof(
          fc.constantFrom(...'\u095b"\\],{ñ€\n'),
          fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
        ),
        minLength: length,
        maxLength: length,
      })
      .map((typed) => typed.slice(0, length));
  await fc.assert(
    fc.asyncProperty(text(16), text(160), async (name, clue) => {
      const players = {
        setter: { name, score: 0 },
        guesser: { name: '\u095b'.repeat(16), score: 0 },
      };
      const setup = { game: 'ahorcado', mode: 'duo', secret: 'sol', misses: 8, clue, ...players };
      const [here, there] = [await computer(), await computer()];
      await there.games.save(replay({ ...adivinaRecord('perro', [GIVE_UP]), setup }));
      await there.store.household.rename('first', name);
      expect(await bring(there, here, 'all')).toMatchObject({ added: 1 });
      expect(JSON.stringify(here.games.finished).normalize()).toBe(
        JSON.stringify(there.games.finished).normalize(),
      );
    }),
    { numRuns: 60 },
  );
});

const gamesByName = async ({ store: { household } }) =>
  Object.fromEntries(
    await Promise.all(
      household.summaries.map(async ({ id, name }) => {
        await household.get(id).games.ready();
        return [name, household.get(id).games.finished.length];
      }),
    ),
  );

async function family(counts) {
  const opened = await computer();
  const { household } = opened.store;
  for (const [index, [name, count]] of Object.entries(counts).entries()) {
    if (index === 0) await household.rename('first', name);
    const id = index === 0 ? 'first' : (await household.add(name)).accepted;
    await addToHistory(household.get(id), wonGames(count));
  }
  return opened;
}

test("everyone's copy goes to namesakes, adds the rest, and adds nobody a second time", async () => {
  const [here, there] = [await family({ Luis: 1, ana: 2 }), await family({ Ana: 10, Bea: 20 })];
  expect(await bring(there, here, 'all')).toMatchObject({ added: 30, newPlayers: 1 });
  await there.store.household.rename(there.store.household.summaries[1].id, 'Beatriz');
  expect(await bring(there, here, 'all')).toMatchObject({ added: 0, newPlayers: 0 });
  expect(await gamesByName(await openStore(here.store.folder))).toEqual({
    ana: 12,
    Bea: 20,
    Luis: 1,
  });
});

test("on a new computer everyone's copy leaves no spare player, and one player's goes to whoever imports", async () => {
  const there = await family({ Ana: 1, Bea: 2 });
  const [fresh, other] = [await computer(), await family({ Luis: 4, Ana: 0 })];
  await bring(there, fresh, 'all');
  await bring(there, other);
  expect([await gamesByName(fresh), await gamesByName(other)]).toEqual([
    { Ana: 1, Bea: 2 },
    { Ana: 0, Luis: 5 },
  ]);
});

test('your own copy adds nobody after the first player has changed their name', async () => {
  const here = await family({ 'Jugador 1': 3, Bea: 2 });
  const path = await copyOf(here, 'all');
  await here.store.household.rename('first', 'Ana');
  expect(await importFrom(path, here.store)).toMatchObject({ added: 0, newPlayers: 0 });
});

test('two players of a copy never become one here', async () => {
  const [here, there] = [await computer(), await family({ Luis: 1, Ana: 2 })];
  await bring(there, here, 'all');
  const { household } = there.store;
  await household.rename(household.summaries[0].id, 'Ana María');
  await addToHistory(household.get((await household.add('Ana')).accepted), wonGames(4));
  await bring(there, here, 'all');
  expect(await gamesByName(here)).toEqual({ Ana: 2, 'Ana 2': 4, Luis: 1 });
});

test('a copy that would make more than 40 players is refused whole', async () => {
  const named = (prefix, count) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}${index}`, 0]));
  const here = await family(named('A', 39));
  expect(await bring(await family(named('B', 2)), here, 'all')).toEqual({
    failure: { reason: 'too-many-players' },
  });
  expect(here.store.household.players).toHaveLength(39);
});
