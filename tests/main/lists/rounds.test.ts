import { join } from 'node:path';
import { expect, test } from 'vitest';
import { adivinaStats } from '../../../src/core/games/adivina/stats';
import { ahorcadoStats } from '../../../src/core/games/ahorcado/stats';
import { gamesOf } from '../../../src/core/any-game/games';
import { listHandlers } from '../../../src/main/requests/list-handlers';
import { exportTo } from '../../../src/main/transfer/export';
import { lexicon } from '../../support/context';
import { importFile } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import { openService } from '../../support/play-service';

const WORDS = ['sol', 'la piña', 'sacar fotos', 'zumba', 'xoxal', 'electrodoméstico'];
const TILES = { game: 'adivina', isShuffled: false, isClueShown: true };

async function openLists(folder = scratchFolder()) {
  const service = await openService(folder);
  const ask = listHandlers({ ...service, lexicon, environment: {} }, {});
  const save = async (words, { id = null, anyLetters = false } = {}) => {
    const entries = words.map((written) => ({ written, clue: `Pista de ${written.length}` }));
    return (await ask['lists:save']({ id, content: { name: '', anyLetters, entries } })).accepted;
  };
  const act = (session, action) => service.play.act(session.id, action);
  /** Gives up so many turns, and returns what each was. */
  async function giveUp(id, turns = Infinity) {
    const seen = [];
    for (let session; seen.length < turns && (session = await ask['lists:next'](id));) {
      expect(JSON.stringify(session.view)).not.toMatch(/piña|zumba|xoxal/);
      const { number, total, entry } = (await act(session, { type: 'giveUp' })).session.view.list;
      seen.push(`${number}/${total} ${entry.written}`);
    }
    return seen;
  }
  return { ...service, folder, ask, save, act, giveUp };
}

test('tiles take the words that fit, Ahorcado takes all, and neither counts in the statistics', async () => {
  const { ask, save, giveUp, games } = await openLists();
  const id = await save(WORDS);
  await ask['lists:begin']({ id, options: TILES });
  expect(await giveUp(id)).toEqual(['1/4 sol', '2/4 la piña', '3/4 zumba', '4/4 xoxal']);
  await ask['lists:begin']({ id, options: { ...TILES, game: 'ahorcado' } });
  expect(await giveUp(id)).toEqual(WORDS.map((word, index) => `${index + 1}/6 ${word}`));

  expect(games.finished).toHaveLength(10);
  const filter = { length: null, category: null };
  expect(adivinaStats(gamesOf('adivina', games.finished), filter, '2026-12-25').games).toBe(0);
  expect(ahorcadoStats(gamesOf('ahorcado', games.finished)).games).toBe(0);
});

test('a shuffled round gives each word once, across a restart', async () => {
  const first = await openLists();
  const words = lexicon.accepted(5).slice(0, 20);
  const id = await first.save(words);
  await first.ask['lists:begin']({ id, options: { ...TILES, isShuffled: true } });
  const before = await first.giveUp(id, 6);
  const after = await (await openLists(first.folder)).giveUp(id);
  expect(after[0]).toMatch(/^7\/20 /);
  const order = [...before, ...after].map((turn) => turn.split(' ')[1]);
  expect(order).not.toEqual(words);
  expect(order.sort()).toEqual([...words].sort());
});

test("the list's own words are guesses, and any letters are if it says so", async () => {
  const { ask, save, act } = await openLists();
  const id = await save(['limón', 'xoxal']);
  await ask['lists:begin']({ id, options: TILES });
  const strict = await ask['lists:next'](id);
  const refusalOf = async (session, word) =>
    (await act(session, { type: 'guess', word })).refusal?.reason;
  expect(await refusalOf(strict, 'xoxal')).toBeUndefined();
  expect(await refusalOf(strict, 'qqqqq')).toBe('unknown-word');
  await save(['limón'], { id, anyLetters: true });
  await ask['lists:begin']({ id, options: TILES });
  expect(await refusalOf(await ask['lists:next'](id), 'qqqqq')).toBeUndefined();
});

test('editing leaves played games as they were, and only the missed words come again', async () => {
  const { ask, save, act, giveUp } = await openLists();
  const id = await save(['sol', 'mar', 'pam']);
  await ask['lists:begin']({ id, options: TILES });
  await act(await ask['lists:next'](id), { type: 'guess', word: 'sol' });
  await giveUp(id, 1);
  await ask['lists:next'](id);
  await save(['el mar', 'pan'], { id });
  expect(await giveUp(id)).toEqual(['3/3 pan']);
  const { results } = await ask['lists:summary'](id);
  expect(results.map(({ written, result }) => `${written} ${result}`)).toEqual([
    'sol found',
    'mar missed',
    'pan missed',
  ]);
  await save(['sol', 'el mar', 'pan'], { id });
  await ask['lists:retry'](id);
  expect(await giveUp(id)).toEqual(['1/2 el mar', '2/2 pan']);
});

test('a round is begun from its first move, before any word is finished', async () => {
  const { ask, save, act } = await openLists();
  const id = await save(WORDS);
  await ask['lists:begin']({ id, options: TILES });
  const first = await ask['lists:next'](id);
  expect((await ask['lists:overview'](id)).round).toMatchObject({ played: 0, isBegun: false });
  await act(first, { type: 'guess', word: 'mar' });
  expect((await ask['lists:overview'](id)).round).toMatchObject({ played: 0, isBegun: true });
});

test('players share the lists, and each has a round', async () => {
  const { ask, save, giveUp, store, play, player } = await openLists();
  const id = await save(WORDS);
  await ask['lists:begin']({ id, options: TILES });
  await giveUp(id, 2);
  const { accepted: other } = await store.household.add('Ana');
  await play.withNoGame(() => store.household.choose(other));
  expect(await ask['lists:all']()).toMatchObject([{ name: 'Lista 1', size: 6, round: null }]);
  await play.withNoGame(() => store.household.choose(player.id));
  expect((await ask['lists:overview'](id)).round).toMatchObject({ played: 2, total: 4 });
});

test('a list and its round travel in the export, which does not undo a deletion', async () => {
  const [here, there] = [await openLists(), await openLists()];
  const id = await here.save(WORDS);
  await here.ask['lists:begin']({ id, options: TILES });
  await here.giveUp(id, 3);
  const copy = join(scratchFolder(), 'copia.json');
  await exportTo(copy, here.store, here.player);
  await importFile(copy, there.store);
  expect(await there.giveUp(id)).toEqual(['4/4 xoxal']);
  await there.ask['lists:delete'](id);
  await importFile(copy, there.store);
  expect(await there.ask['lists:all']()).toEqual([]);
  expect(there.store.household.current.games.finished).toHaveLength(4);
});
