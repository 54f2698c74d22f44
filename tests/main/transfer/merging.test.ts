import { readFileSync, statSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../src/core/any-game/games';
import { fold } from '../../../src/core/words/letters';
import { Store } from '../../../src/main/store/store';
import { Importer } from '../../../src/main/transfer/importer';
import { copyOf, importFile, into } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import {
  addToHistory,
  dailyGame,
  fileOf,
  openService,
  openStore,
  randomGame,
} from '../../support/play-service';
import { adivinaGame, adivinaRecord, GIVE_UP, wonGames } from '../../support/records';

/** Its player has done something, so an import joins them and does not take their place. */
async function computer() {
  const opened = await openService(scratchFolder());
  await opened.player.preferences.change({ withClue: true });
  return opened;
}

/** What one person's copy brings to the same person on another computer. */
async function bring(from, { play, store, player }) {
  const path = await copyOf(from);
  const { players } = await play.withNoGame(() => importFile(path, store, into(player)));
  return players[0] ?? null;
}

const DAILY = { setup: { mode: 'daily', day: '2026-12-25' } };

test('an import merges: local games and choices stay, and a game finished elsewhere is finished here', async () => {
  const [here, there] = [await computer(), await computer()];
  const shared = { id: 'abcdef01' };
  await addToHistory(there.player, [adivinaGame('perro', ['gatos', 'perro'], shared)]);
  await there.games.save(adivinaGame('lunes', ['gatos'], DAILY));
  await there.player.preferences.change({ theme: 'dark', sound: true });
  await addToHistory(here.player, [adivinaGame('lunes', [GIVE_UP], DAILY)]);
  await here.games.save(adivinaGame('perro', ['gatos'], shared));
  await here.player.preferences.change({ theme: 'light' });

  expect(await bring(there, here)).toMatchObject({
    came: { games: 2, settings: 1 },
    setAside: 1,
    keptSettings: 1,
  });
  expect(here.games.finished.map(({ state }) => state.secret).sort()).toEqual(['lunes', 'perro']);
  expect(here.games.unfinished).toEqual([]);
  expect(here.player.settings).toMatchObject({ theme: 'light', sound: true });

  // Changed again where it was chosen, and under a clock that is years behind.
  there.clock.wallOffset = 0;
  await there.player.preferences.change({ sound: false });
  expect(await bring(there, here)).toMatchObject({ setAside: 0, came: { settings: 1 } });
  expect(here.player.settings).toMatchObject({ theme: 'light', sound: false });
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

test('moves that a copy adds to a paused game are there when it goes on', async () => {
  const [here, there] = [await computer(), await computer()];
  const game = await here.start(randomGame());
  await game.guess('gatos');
  await here.play.pause();
  await bring(here, there);
  await there.play.open(game.id);
  for (const word of ['niños', 'tiene']) await there.play.act(game.id, { type: 'guess', word });
  expect(await bring(there, here)).toMatchObject({ came: { games: 1 }, setAside: 0 });
  expect((await game.act(GIVE_UP)).session.view).toMatchObject({
    guesses: ['gatos', 'niños', 'tiene'],
    ending: { outcome: 'gave-up' },
  });
});

test('a game given up here and won there is won on both, with the other way in the history', async () => {
  const [here, there] = [await computer(), await computer()];
  await here.games.save(adivinaGame('perro', ['gatos', 'niños', GIVE_UP], { id: 'abcdef01' }));
  await there.games.save(adivinaGame('perro', ['gatos', 'perro'], { id: 'abcdef01' }));
  expect([(await bring(here, there)).setAside, (await bring(there, here)).setAside]).toEqual([
    1, 1,
  ]);
  for (const { store } of [here, there]) {
    const { games } = await openStore(store.folder);
    expect(games.finished).toMatchObject([{ state: { outcome: 'won' } }]);
    expect(games.past).toMatchObject([
      { isSetAside: true, game: { state: { outcome: 'gave-up', guesses: ['gatos', 'niños'] } } },
      { isSetAside: false, game: { state: { outcome: 'won' } } },
    ]);
  }
});

test('an untouched game that was discarded does not come back with a copy', async () => {
  const here = await computer();
  await here.start(randomGame(60));
  const path = await copyOf(here);
  const { id } = await here.start(randomGame());
  expect(await importFile(path, here.store)).toMatchObject({ players: [] });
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

test("a later release's records travel through an export", async () => {
  const folder = scratchFolder();
  await addToHistory((await openStore(folder)).player, wonGames(1));
  const header = '{"format":"adivina-la-palabra/any","version":3}';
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
  const importer = new Importer(here.store);
  const { defaults } = await importer.open(path, (share) => shares.push(share));
  expect(await importer.confirm(defaults)).toMatchObject({ players: [{ came: { games: 2000 } }] });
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
          const { store, player } = await computer();
          for (const index of order) await importFile(copies[index], store, into(player));
          const { games } = await openStore(store.folder);
          const standing = new Set([...games.finished, ...games.unfinished]);
          const waysOf = ({ moves, otherMoves = [] }) => [moves, ...otherMoves].map(JSON.stringify);
          return games.all
            .map((game) => [game.record.id, standing.has(game), ...waysOf(game.record).sort()])
            .sort();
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
      await there.store.household.rename(there.player.id, name);
      expect(await bring(there, here)).toMatchObject({ came: { games: 1 } });
      expect(JSON.stringify(here.games.finished).normalize()).toBe(
        JSON.stringify(there.games.finished).normalize(),
      );
    }),
    { numRuns: 60 },
  );
});
