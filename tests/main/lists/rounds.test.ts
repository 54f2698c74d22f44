import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { wordOf } from '../../../src/core/lists/played-form';
import { adivinaStats } from '../../../src/core/games/adivina/stats';
import { ahorcadoStats } from '../../../src/core/games/ahorcado/stats';
import { gamesOf } from '../../../src/core/any-game/games';
import { seededRandom } from '../../../src/core/values/random';
import { playHandlers } from '../../../src/main/requests/play-handlers';
import { listHandlers } from '../../../src/main/requests/list-handlers';
import { LIST_ROUNDS } from '../../../src/main/store/kinds';
import { exportTo } from '../../../src/main/transfer/export';
import { lexicon } from '../../support/context';
import { importFile } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import { openService } from '../../support/play-service';

const WORDS = ['sol', 'la piña', 'sacar fotos', 'zumba', 'xoxal', 'electrodoméstico'];
const TILES = { game: 'adivina', isShuffled: false, isClueShown: true };

async function openLists(folder = scratchFolder()) {
  const service = await openService(folder);
  const ask = listHandlers({ ...service, lexicon, environment: { random: seededRandom(1) } }, {});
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

test('a round says which word it is at, unless its game plays several at once', async () => {
  const { ask, save, giveUp } = await openLists();
  const id = await save(WORDS);
  await ask['lists:begin']({ id, options: TILES });
  await giveUp(id, 2);
  expect((await ask['lists:overview'](id)).round.number).toBe(3);
  await ask['lists:begin']({ id, options: { ...TILES, game: 'ortografia' } });
  expect((await ask['lists:overview'](id)).round.number).toBeNull();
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

describe('a score is the first attempt at one version of a list', () => {
  async function begun(words, options = TILES) {
    const lists = await openLists();
    const { ask, act } = lists;
    const id = await lists.save(words);
    await ask['lists:begin']({ id, options });
    return {
      ...lists,
      id,
      find: async (word) => act(await ask['lists:next'](id), { type: 'guess', word }),
      round: async () => (await ask['lists:overview'](id)).round,
      results: async () =>
        (await ask['lists:summary'](id)).results.map(
          ({ written, result, isRecovered }) => `${written} ${isRecovered ? 'recovered' : result}`,
        ),
      /** Edits rows in place, as the preview does. */
      async rewrite(changes) {
        const { name, anyLetters, entries: old } = await ask['lists:get'](id);
        const entries = old.map((entry) => ({
          ...entry,
          written: changes[entry.written] ?? entry.written,
        }));
        await ask['lists:save']({ id, content: { name, anyLetters, entries } });
      },
    };
  }

  test('it stands however often the missed words are repeated', async () => {
    const { ask, id, find, giveUp, round, results } = await begun(['sol', 'mar', 'pan']);
    await find('sol');
    await giveUp(id);
    await ask['lists:retry'](id);
    await find('mar');
    expect(await giveUp(id)).toEqual(['2/2 pan']);
    expect(await results()).toEqual(['sol found', 'mar recovered', 'pan missed']);
    await ask['lists:retry'](id);
    expect(await round()).toMatchObject({ played: 0, total: 1, isRepetition: true });
    await find('pan');
    expect((await round()).score).toEqual({ found: 1, total: 3, recovered: 2 });
    expect((await ask['lists:summary'](id)).toRepeat).toBe(0);
  });

  test('a missed word that is corrected is the same word', async () => {
    const { ask, id, find, giveUp, rewrite, round, results } = await begun(['sol', 'baca', 'pan']);
    await find('sol');
    await giveUp(id, 1);
    await find('pan');
    await rewrite({ baca: 'vaca' });
    expect(await round()).toMatchObject({ played: 3, total: 3, isOutdated: false });
    await ask['lists:retry'](id);
    await find('vaca');
    expect(await results()).toEqual(['sol found', 'vaca recovered', 'pan found']);
  });

  test('a round under way follows the list, and counts no word that has left it', async () => {
    const { ask, id, find, giveUp, rewrite, results, games } = await begun(['sol', 'mar', 'pam']);
    await find('sol');
    await giveUp(id, 1);
    await ask['lists:next'](id);
    await rewrite({ sol: 'luna', mar: 'el mar', pam: 'pan' });
    expect(await giveUp(id)).toEqual(['2/3 luna', '3/3 pan']);
    expect(await results()).toEqual(['el mar missed', 'luna missed', 'pan missed']);
    expect(games.finished).toHaveLength(4);
  });

  test('a finished round keeps its score when the words are replaced', async () => {
    const { ask, id, save, find, giveUp, round } = await begun(['sol', 'mar']);
    await find('sol');
    await giveUp(id);
    await save(['luna', 'río', 'sol'], { id });
    expect(await round()).toMatchObject({ isOutdated: true, score: { found: 1, total: 2 } });
    expect((await ask['lists:summary'](id)).toRepeat).toBe(0);
    expect(await ask['lists:next'](id)).toBeNull();
  });

  test('a repetition that release 2 stored still plays and scores', async () => {
    const { ask, id, find, giveUp, player, results } = await begun(['sol', 'mar', 'pan']);
    const rounds = player.folder.collection(LIST_ROUNDS);
    await rounds.put({
      ...rounds.all[0],
      stamp: player.folder.stamper.stamp(),
      only: ['mar', 'pan'],
    });
    await find('mar');
    await giveUp(id);
    await ask['lists:retry'](id);
    await find('pan');
    expect(await results()).toEqual(['mar found', 'pan recovered']);
  });
});

test('«el papa» and «la papa» are each played once', async () => {
  const { ask, save, giveUp } = await openLists();
  const id = await save(['el papa', 'la papa', 'papa']);
  await ask['lists:begin']({ id, options: TILES });
  expect(await giveUp(id)).toEqual(['1/2 el papa', '2/2 la papa']);
  await ask['lists:retry'](id);
  expect(await giveUp(id)).toEqual(['1/2 el papa', '2/2 la papa']);
});

test('saving cuts no clue: two are joined whole, and one that is too long is refused', async () => {
  const { ask } = await openLists();
  const save = (id, entries) =>
    ask['lists:save']({ id, content: { name: 'A', anyLetters: false, entries } });
  const clues = ['a'.repeat(150), 'b'.repeat(150)];
  const { accepted: id } = await save(
    null,
    clues.map((clue) => ({ written: 'sol', clue })),
  );
  const [joined] = (await ask['lists:get'](id)).entries;
  await save(id, [joined]);
  expect((await ask['lists:get'](id)).entries).toMatchObject([{ clue: clues.join(' / ') }]);
  expect((await save(id, [{ ...joined, clue: `${joined.clue}c` }])).refusal.reason).toBe(
    'faulty-entries',
  );
});

test('a list can start from a topic and level, or from the missed words', async () => {
  const { ask, save, act, giveUp } = await openLists();
  const from = { topic: 'animales', level: 'básico' };
  const first = await ask['lists:suggest']({ from, count: 10, without: [] });
  const without = first.map(({ written }) => wordOf(written));
  const more = await ask['lists:suggest']({ from, count: 10, without });
  const words = [...first, ...more].map(({ written }) => wordOf(written));
  expect(new Set(words).size).toBe(20);
  for (const word of words) expect(lexicon.entry(word)).toMatchObject(from);

  const id = await save(['sol', 'la piña', 'mar']);
  await ask['lists:begin']({ id, options: TILES });
  await act(await ask['lists:next'](id), { type: 'guess', word: 'sol' });
  await giveUp(id);
  expect(await ask['lists:suggest']({ from: null, count: 10, without: [] })).toEqual([
    { written: 'mar', clue: 'Pista de 3' },
    { written: 'la piña', clue: 'Pista de 7' },
  ]);
});

test('«Mis listas» says how each round stands without reading a word of its list', async () => {
  const first = await openLists();
  const ids = [];
  for (const turns of [null, 2, 4, 4]) {
    const id = await first.save(WORDS);
    ids.unshift(id);
    if (turns) await first.ask['lists:begin']({ id, options: TILES });
    if (turns) await first.giveUp(id, turns);
  }
  await first.ask['lists:retry'](ids[0]);
  await first.giveUp(ids[0], 1);

  const { ask } = await openLists(first.folder);
  const lists = await Promise.all(ids.map((id) => ask['lists:get'](id)));
  const reads = lists.map(({ entries }) => vi.spyOn(entries[0], 'written', 'get'));
  const cards = await ask['lists:all']();
  for (const read of reads) expect(read).not.toHaveBeenCalled();
  vi.restoreAllMocks();
  expect(cards.map(({ round }) => round?.played)).toEqual([1, 4, 2, undefined]);
  expect(await Promise.all(ids.map((id) => ask['lists:overview'](id)))).toMatchObject(cards);
});

test('«Mis listas» follows a list that was edited during its round', async () => {
  const { ask, save, giveUp } = await openLists();
  const id = await save(['sol', 'mar']);
  await ask['lists:begin']({ id, options: TILES });
  await giveUp(id, 1);
  await save(['sol', 'mar', 'pan'], { id });
  expect(await ask['lists:all']()).toMatchObject([{ round: { number: 2, total: 3 } }]);
});

test('a deleted list leaves no game on any player’s menu', async () => {
  const { ask, save, act, store, play, games } = await openLists();
  const id = await save(WORDS);
  await ask['lists:begin']({ id, options: TILES });
  await act(await ask['lists:next'](id), { type: 'guess', word: 'mar' });
  const { accepted: other } = await store.household.add('Ana');
  await play.withNoGame(() => store.household.choose(other));
  expect(games.begun).toHaveLength(1);
  await ask['lists:delete'](id);
  expect(games.begun).toEqual([]);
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

describe('an open game follows the edits to its list', () => {
  async function opened(game, words) {
    const lists = await openLists();
    const id = await lists.save(words);
    await lists.ask['lists:begin']({ id, options: { ...TILES, game } });
    return {
      ...lists,
      id,
      service: lists.play,
      async play(...actions) {
        let session = await lists.ask['lists:next'](id);
        for (const action of actions) {
          const reply = await lists.act(session, { step: session.view.step, ...action });
          expect(reply.refusal).toBeNull();
          ({ session } = reply);
        }
        return session;
      },
      results: async () =>
        (await lists.ask['lists:summary'](id)).results
          .map(({ word, result }) => `${word} ${result}`)
          .sort(),
    };
  }
  const answer = (text) => ({ type: 'answer', text });
  const write = (typed) => ({ type: 'write', typed });
  const answered = ({ view }) => view.sides[0].letters.map(({ letter, word }) => word ?? letter);

  test('a ring keeps its answers when a word is corrected or removed', async () => {
    const { id, save, play, results, games } = await opened('rueda', [
      'sol',
      'baca',
      'luna',
      'mar',
      'pan',
    ]);
    await play({ type: 'pass' }, answer('luna'), answer('mesa'));
    await save(['sol', 'vaca', 'luna', 'mar'], { id });
    expect(answered(await play())).toEqual(['luna', 'mar', 's', 'v']);
    expect(games.unfinished).toHaveLength(1);
    await play(answer('sol'), answer('vaca'));
    expect(await results()).toEqual(['luna found', 'mar missed', 'sol found', 'vaca found']);
    expect(await play()).toBeNull();
  });

  test('a corrected word takes no answered word’s letter', async () => {
    const { id, save, play } = await opened('rueda', ['bobo', 'boa', 'bebe', 'havía']);
    await play(answer('boa'));
    await save(['bobo', 'boa', 'bebe', 'avía'], { id });
    expect(answered(await play())).toContain('boa');
  });

  test('a round of spelling keeps its first answers, and asks the corrected word anew', async () => {
    const { id, save, play, results } = await opened('ortografia', [
      'burro',
      'baca',
      'huevo',
      'gente',
    ]);
    await play(write('vurro'), write('burro'), write('vaca'), write('baca'), write('huevo'));
    await save(['burro', 'vaca', 'huevo', 'gente'], { id });
    expect((await play()).view.firsts).toEqual([false, true, null, null]);
    await play(write('gente'), write('vaca'), write('burro'));
    expect(await results()).toEqual(['burro missed', 'gente found', 'huevo found', 'vaca found']);
  });

  test('a word keeps its tries when others are added, and its game when nothing has changed', async () => {
    const { id, save, play } = await opened('adivina', ['sol']);
    const first = await play({ type: 'guess', word: 'mar' });
    expect((await play()).id).toBe(first.id);
    await save(['luna', 'sol'], { id });
    const { view } = await play({ type: 'guess', word: 'sol' });
    expect(view.list).toMatchObject({ number: 1, total: 2 });
    expect(JSON.stringify(view)).toContain('"mar"');
  });

  test('also when the menu opens it', async () => {
    const lists = await opened('rueda', ['sol', 'baca', 'luna']);
    const ring = await lists.play({ type: 'pass' }, answer('luna'));
    await lists.save(['sol', 'vaca', 'luna'], { id: lists.id });
    const menu = playHandlers({ store: lists.store, play: lists.service, lexicon });
    expect(answered(await menu['play:open'](ring.id))).toEqual(['luna', 's', 'v']);
  });
});
