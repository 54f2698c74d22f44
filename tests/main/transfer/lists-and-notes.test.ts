import { expect, test } from 'vitest';
import { listHandlers } from '../../../src/main/requests/list-handlers';
import { newComputer } from '../../support/computer';
import { lexicon } from '../../support/context';
import { copyOf, importFile } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import { openService } from '../../support/play-service';

const entry = (written, clue = 'pista') => ({ written, clue });
const adding = (written, clue) => (entries) => [...entries, entry(written, clue)];
const changing = (written, change) => (entries) =>
  entries.map((each) => (each.written === written ? { ...each, ...change } : each));
const without = (written) => (entries) => entries.filter((each) => each.written !== written);

const textsOn = async (computer) =>
  (await (await computer.restart()).lists()).flatMap(({ entries }) =>
    entries.map(({ written, clue }) => `${written}: ${clue}`),
  );

/** One person, with the same list on two computers. */
async function synced() {
  const [a, b] = [await newComputer(), await newComputer()];
  await a.play();
  const id = await a.editList(null, () => [entry('sol'), entry('luna')], { name: 'Cielo' });
  await b.bring(a);
  return { a, b, id };
}

test.each([
  ['right', '2027-02-01'],
  ['years ahead', '2037-01-01'],
  ['years behind', '2017-01-01'],
])('with a clock that is %s, both sides’ words, clues and notes are kept', async (_name, date) => {
  const { a, b, id } = await synced();
  b.setDate(date);
  await b.play();
  await a.bring(b);
  await b.editList(id, (all) => adding('mesa')(changing('sol', { clue: 'de B' })(all)));
  await b.note('sol', 'sun');
  a.setDate('2027-03-01');
  await a.editList(id, (all) => adding('perro')(changing('sol', { clue: 'de A' })(all)));
  await a.editList(id, changing('luna', { clue: 'nueva' }));
  await a.note('sol', 'star');
  expect(await a.bring(b)).toMatchObject({
    players: [{ came: { notes: 1 }, noteClashes: ['sol'] }],
    lists: [{ name: 'Cielo', added: 1, changed: 1, clashes: ['sol'] }],
  });
  expect(await textsOn(a)).toEqual([
    'sol: de A / de B',
    'luna: nueva',
    'perro: pista',
    'mesa: pista',
  ]);
  expect(await a.notes()).toEqual({ sol: 'star / sun' });

  // Settling a clash on one side settles it on both.
  await a.editList(id, changing('sol', { clue: 'de A' }));
  await a.note('sol', 'sun');
  expect((await b.bring(a)).lists).toMatchObject([{ clashes: [] }]);
  expect((await textsOn(b)).sort()).toEqual((await textsOn(a)).sort());
  expect(await b.notes()).toEqual({ sol: 'sun' });
});

test('two texts of the greatest length both survive whole', async () => {
  const { a, b, id } = await synced();
  const [one, other] = ['a'.repeat(160), 'b'.repeat(160)];
  await a.editList(id, changing('sol', { clue: one }));
  await b.editList(id, changing('sol', { clue: other }));
  await a.bring(b);
  expect((await textsOn(a))[0]).toBe(`sol: ${one} / ${other}`);
  expect(a.notices).toEqual([]);
});

test.each([
  [
    'one word added on both',
    adding('mesa', 'x'),
    adding('mesa', 'y'),
    ['mesa: x / y', 'sol: pista'],
  ],
  [
    'a word here and its clue there',
    changing('sol', { written: 'sal' }),
    changing('sol', { clue: 'y' }),
    ['sal: y'],
  ],
  [
    'two words made of one',
    changing('sol', { written: 'sal' }),
    changing('sol', { written: 'col', clue: 'y' }),
    ['col: y', 'sal: pista'],
  ],
  ['removed here and edited there', without('sol'), changing('sol', { clue: 'y' }), ['sol: y']],
])('%s ends the same on both, and then stays', async (_name, onA, onB, expected) => {
  const { a, b, id } = await synced();
  await a.editList(id, onA);
  await b.editList(id, onB);
  const old = await copyOf(b);
  await a.bring(b);
  await b.bring(a);
  for (const each of [a, b]) {
    expect((await textsOn(each)).sort()).toEqual([...expected, 'luna: pista'].sort());
  }
  for (const result of [await a.bring(b), await b.bring(a), await importFile(old, a.store)]) {
    expect(result.lists).toEqual([]);
  }
});

test('what was deleted there stays here: a list, a word or a note', async () => {
  const { a, b, id } = await synced();
  await a.note('sol', 'sun');
  await b.bring(a);
  await b.note('sol', '');
  await b.editList(id, without('sol'));
  await a.bring(b);
  await b.deleteList(id);
  await a.bring(b);
  expect([await textsOn(a), await a.notes()]).toEqual([
    ['sol: pista', 'luna: pista'],
    { sol: 'sun' },
  ]);
});

test('what was deleted here is offered, and comes back when asked for', async () => {
  const { a, id } = await synced();
  const path = await copyOf(a);
  await a.editList(id, without('sol'));
  expect((await importFile(path, a.store)).preview.lists).toMatchObject([{ here: { removed: 1 } }]);
  expect(await textsOn(a)).toEqual(['luna: pista']);
  await importFile(path, a.store, (choices) => choices.restore.push(id));
  expect(await textsOn(a)).toEqual(['luna: pista', 'sol: pista']);

  await a.deleteList(id);
  expect((await importFile(path, a.store)).preview.lists).toMatchObject([{ here: 'deleted' }]);
  expect(await textsOn(a)).toEqual([]);
  await importFile(path, a.store, (choices) => (choices.lists[id] = 'new'));
  expect(await (await a.restart()).lists()).toMatchObject([
    { id, name: 'Cielo', entries: [{}, {}] },
  ]);
});

test('a list can go into another, which keeps its name, or stand beside itself', async () => {
  const { a, b, id } = await synced();
  const other = await b.editList(null, () => [entry('sol', 'otra'), entry('mar')], { name: 'Mía' });
  await b.bring(a, undefined, (choices) => (choices.lists[id] = other));
  await b.bring(a, undefined, (choices) => (choices.lists[id] = 'new'));
  const sizes = (await b.lists()).map(({ name, entries }) => `${name} ${entries.length}`);
  expect(sizes).toEqual(['Cielo 2', 'Mía 3', 'Cielo 2']);
});

/** One person with a list of six words, on two computers that can play it. */
async function playing() {
  const open = async () => {
    const service = await openService(scratchFolder());
    const ask = listHandlers({ ...service, lexicon, environment: {} }, {});
    async function round(id, turns) {
      await ask['lists:begin']({
        id,
        options: { game: 'ahorcado', isShuffled: false, isClueShown: true },
      });
      for (let turn = 0; turn < turns; turn++) {
        await service.play.act((await ask['lists:next'](id)).id, { type: 'giveUp' });
      }
      await ask['lists:next'](id);
    }
    const bring = async (other, choose) => {
      const path = await copyOf(other);
      return service.play.withNoGame(() => importFile(path, service.store, choose));
    };
    const openGames = () => service.store.household.current.games.unfinished.length;
    return { ...service, ask, round, bring, openGames };
  };
  const [a, b] = [await open(), await open()];
  await a.player.preferences.change({ sound: true });
  const entries = ['sol', 'luna', 'mar', 'pan', 'sal', 'río'].map((word) => entry(word));
  const content = { name: '', anyLetters: false, entries };
  const { accepted: id } = await a.ask['lists:save']({ id: null, content });
  await b.bring(a);
  return { a, b, id };
}

test.each([
  ['merely begins it', 0, false],
  ['plays one word of it', 1, false],
  ['begins it again after a sync', 0, true],
])('a list stays at 4 of 6 when the other computer %s', async (_name, played, isSynced) => {
  const { a, b, id } = await playing();
  await a.round(id, 4);
  if (isSynced) await b.bring(a);
  b.clock.wallOffset += 86_400_000;
  await b.round(id, played);
  await a.bring(b);
  expect((await a.ask['lists:overview'](id)).round).toMatchObject({ played: 4, total: 6 });
});

test('an open game of a list that was deleted here comes only with the list', async () => {
  const { a, b, id } = await playing();
  await a.round(id, 2);
  await b.ask['lists:delete'](id);
  expect((await b.bring(a)).players[0].came.games).toBe(2);
  expect(b.openGames()).toBe(0);
  await b.bring(a, (choices) => (choices.lists[id] = 'new'));
  expect(b.openGames()).toBe(1);
  expect((await b.ask['lists:overview'](id)).round).toMatchObject({ played: 2, total: 6 });
});

test('separating two players leaves a round with the one who has played on in it', async () => {
  const { a, b, id } = await playing();
  await b.store.choosePlayer((await b.store.household.add('Ana')).accepted);
  const ana = b.store.household.current;
  await ana.preferences.change({ textSize: 150 });
  await a.round(id, 2);
  await b.bring(a, (choices) => (choices.players[a.player.id] = ana.id));
  for (let turn = 0; turn < 3; turn++) {
    await b.play.act((await b.ask['lists:next'](id)).id, { type: 'giveUp' });
  }
  await b.bring(a, (choices) => choices.separate.push(a.player.id));
  expect((await b.ask['lists:overview'](id)).round).toMatchObject({ played: 3, total: 6 });
});

test('a board of a round that was begun again here does not come back', async () => {
  const { a, b, id } = await playing();
  await a.round(id, 2);
  await b.bring(a);
  await b.round(id, 1);
  await b.bring(a);
  expect(b.openGames()).toBe(1);
});

test('undoing keeps a list that has been played since, and takes back one that has not', async () => {
  const { a, b, id } = await playing();
  await b.ask['lists:delete'](id);
  await a.round(id, 2);
  const recover = (choices) => (choices.lists[id] = 'new');
  const first = await b.bring(a, recover);
  await b.ask['lists:next'](id);
  await b.play.withNoGame(first.undo);
  expect([await b.ask['lists:all'](), b.openGames()]).toEqual([[], 0]);

  const second = await b.bring(a, recover);
  await b.play.act((await b.ask['lists:next'](id)).id, { type: 'giveUp' });
  await b.play.withNoGame(second.undo);
  expect((await b.ask['lists:overview'](id)).round).toMatchObject({ played: 1, total: 6 });
});

test('undoing reopens no game of a list that has been deleted since', async () => {
  const { a, b, id } = await playing();
  await a.round(id, 0);
  await b.bring(a);
  await a.play.act((await a.ask['lists:next'](id)).id, { type: 'giveUp' });
  const { undo } = await b.bring(a);
  await b.ask['lists:delete'](id);
  await b.play.withNoGame(undo);
  expect(b.openGames()).toBe(0);
});

test('a note counts as one in a copy, however often it was rewritten', async () => {
  const a = await newComputer();
  for (const text of ['son', 'sun', 'the sun']) await a.note('sol', text);
  await a.note('luna', 'moon');
  const { preview, players } = await (await newComputer()).bring(a);
  expect([preview.players[0].has.notes, players[0].came.notes]).toEqual([2, 2]);
});
