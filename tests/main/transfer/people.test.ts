import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { carryScores, duoOf } from '../../../src/core/games/ahorcado/duo';
import { meetingsIn } from '../../../src/core/learning/trails';
import { exportFileName } from '../../../src/main/transfer/export';
import { Importer } from '../../../src/main/transfer/importer';
import { everythingOn, newComputer } from '../../support/computer';
import { copyOf, gamesByName, importFile, into } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import { fileWith, sampleFolder, sampleOf } from '../../support/format-samples';
import { openService } from '../../support/play-service';

/** So many games by name. The first keeps the name that the app gives, if it is that one. */
async function family(counts) {
  const computer = await newComputer();
  for (const [index, [name, count]] of Object.entries(counts).entries()) {
    if (index > 0) await computer.add(name);
    else if (name !== 'Jugador 1') await computer.rename(name);
    await computer.play(count);
  }
  return computer;
}

const onDisk = async (computer) => gamesByName(await computer.restart());

test("one player's copy and then everyone's leave each with their own games", async () => {
  const [there, here] = [await family({ 'Jugador 1': 8, Luis: 2, Marta: 15 }), await newComputer()];
  await here.bring(there);
  expect(here.player.id).toBe(there.named('Marta').id);
  const { preview } = await here.bring(there, 'all');
  expect(preview.players).toMatchObject([
    { name: 'Jugador 1', has: { games: 8 }, sameAs: null },
    { name: 'Luis', has: { games: 2 }, sameAs: null },
    { name: 'Marta', has: { games: 15 }, sameAs: here.player.id },
  ]);
  expect(await onDisk(here)).toEqual({ 'Jugador 1': 8, Luis: 2, Marta: 15 });
});

test('a deleted player comes back from their copy, whoever imports it', async () => {
  const here = await family({ Ana: 1, Luis: 3 });
  const path = await copyOf(here);
  await here.household.remove(here.player.id);
  expect((await importFile(path, here.store)).players).toMatchObject([
    { name: 'Luis', isNew: true },
  ]);
  expect(here.player.summary.name).toBe('Ana');
  expect(await onDisk(here)).toEqual({ Ana: 1, Luis: 3 });
});

test.each([
  ['Luis', 'Luis'],
  ['../María J: *', 'María-J'],
  ['<>', 'jugador'],
  [null, 'todos'],
])('the copy of %s says whose it is in a name that any system takes', (name, part) => {
  expect(exportFileName(name, '2027-01-04')).toBe(`adivina-la-palabra-${part}-2027-01-04.json`);
});

test.each([
  ['games', (computer) => computer.play()],
  ['only a note', (computer) => computer.note('barco', 'mía')],
  ['only an answer', (computer) => computer.answer('barco')],
  ['only a setting', (computer) => computer.player.preferences.change({ sound: true })],
])('two first players stay two when the one here has %s', async (_what, work) => {
  const [there, here] = [await family({ 'Jugador 1': 2 }), await newComputer()];
  await there.note('barco', 'suya');
  await work(here);
  const notes = await here.notes();
  await here.bring(there, 'all');
  expect(await onDisk(here)).toMatchObject({ 'Jugador 2': 2 });
  expect(await here.notes(here.named('Jugador 1'))).toEqual(notes);
});

test('a new name travels, and a namesake is someone else', async () => {
  const [a, b] = [await family({ Ana: 5 }), await newComputer()];
  await b.bring(a, 'all');
  await a.rename('Ana María');
  await a.add('Ana');
  await a.play(2);
  expect((await a.bring(b, 'all')).players).toEqual([]);
  expect((await b.bring(a, 'all')).players).toMatchObject([
    { name: 'Ana María', formerName: 'Ana' },
    { name: 'Ana', isNew: true },
  ]);
  for (const each of [a, b]) expect(await onDisk(each)).toEqual({ 'Ana María': 5, Ana: 2 });
});

test('a namesake who has played gets a number, and one who has not gives up the place', async () => {
  const [there, here] = [
    await family({ Ana: 10, Bea: 20 }),
    await family({ ana: 2, Bea: 0, Eva: 0 }),
  ];
  await here.bring(there, 'all');
  expect(await onDisk(here)).toEqual({ ana: 2, 'Ana 2': 10, Bea: 20, Eva: 0 });
});

test('a player whom the user picks is joined, keeps their name, and is known from then on', async () => {
  const [there, here] = [await family({ Anita: 2 }), await family({ Ana: 1 })];
  await here.bring(there, undefined, into(here.player));
  await there.play();
  await here.bring(there);
  await there.bring(here);
  expect([await onDisk(here), await onDisk(there)]).toEqual([{ Ana: 4 }, { Anita: 4 }]);
});

describe('a wrong join, once the app has been closed', () => {
  const apart = (destination) => (choices) => {
    choices.separate = Object.keys(choices.players);
    into({ id: destination })(choices);
  };

  async function joined(others = {}) {
    const [there, here] = [await family({ Bea: 3 }), await family({ Ana: 2, ...others })];
    await there.note('barco', 'de Bea');
    await here.choose('Ana');
    await here.note('barco', 'de Ana');
    await here.bring(there, undefined, into(here.player));
    return { there, here: await here.restart() };
  }

  test('is shown by the next import, and another destination is remembered in its place', async () => {
    const { there, here } = await joined();
    const { preview } = await here.bring(there, undefined, into({ id: 'new' }));
    expect(preview.players).toMatchObject([{ sameAs: here.player.id, wasJoined: true }]);
    await there.play();
    await here.bring(there);
    expect(await onDisk(here)).toEqual({ Ana: 5, Bea: 4 });
    expect(here.player.summary.aliases).toEqual([]);
  });

  test('is shown and taken apart for an old copy too, whose first player has no id', async () => {
    const [here, path] = [await family({ Ana: 2 }), sampleOf(1, 'export.json')];
    await importFile(path, here.store, into(here.player));
    const { preview } = await importFile(path, (await here.restart()).store, apart('new'));
    expect(preview.players).toMatchObject([{ wasJoined: true }]);
    expect(await onDisk(here)).toEqual({ Ana: 2, 'Jugador 1': 5 });
  });

  test('is taken apart on request, for good and on both computers', async () => {
    const { there, here } = await joined();
    await here.play();
    expect((await here.bring(there, undefined, apart('new'))).players).toMatchObject([
      { name: 'Bea', takenFrom: [{ name: 'Ana', has: { games: 3, notes: 1 } }] },
    ]);
    expect(await onDisk(here)).toEqual({ Ana: 3, Bea: 3 });
    expect([await here.notes(), await here.notes(here.named('Bea'))]).toEqual([
      { barco: 'de Ana' },
      { barco: 'de Bea' },
    ]);
    await there.bring(here);
    expect(await onDisk(there)).toEqual({ Ana: 3, Bea: 3 });
  });

  test('can be moved to the right player, and that can be undone', async () => {
    const { there, here } = await joined({ Beatriz: 1 });
    const before = await everythingOn(here);
    const moving = apart(here.named('Beatriz').id);
    await (await here.bring(there, undefined, moving)).undo();
    expect(await everythingOn(await here.restart())).toEqual(before);
    await here.bring(there, undefined, moving);
    await there.play();
    await here.bring(there);
    expect(await onDisk(here)).toEqual({ Ana: 2, Beatriz: 5 });
  });

  test('takes nothing that may be the player’s own', async () => {
    const { there, here } = await joined();
    const id = 'abcdef01';
    await there.play(1, ['gatos'], { id });
    await here.bring(there);
    await here.play(1, ['gatos', 'perro'], { id });
    const early = await copyOf(there);
    await there.bring(here);
    const mixed = await here.bring(there, undefined, apart('new'));
    expect(mixed.players).toMatchObject([{ takenFrom: [] }]);
    await mixed.undo();
    await importFile(early, here.store, apart('new'));
    expect(await onDisk(here)).toEqual({ Ana: 3, Bea: 3 });
  });

  test('never offers to take from the player who was joined, when both are here', async () => {
    const here = await family({ Ana: 2, Bea: 3 });
    await here.bring(here, undefined, into(here.named('Ana')));
    await here.restart();
    const { preview } = await here.bring(here, here.named('Ana'), apart(here.named('Ana').id));
    expect(await onDisk(here)).toEqual({ Ana: 5, Bea: 3 });
    expect(preview.players).toMatchObject([{ holders: [] }]);
    await here.bring(here, here.named('Bea'), apart(here.named('Bea').id));
    expect(await onDisk(here)).toEqual({ Ana: 2, Bea: 3 });
  });

  test('nor once the alias has moved, on this computer or on the next', async () => {
    const { there, here } = await joined();
    await here.bring(there, undefined, into({ id: 'new' }));
    const next = await newComputer();
    await next.bring(here, 'all');
    for (const computer of [here, next]) {
      const ana = computer.named('Ana');
      await computer.bring(computer, ana, apart(ana.id));
      expect(await onDisk(computer)).toEqual({ Ana: 5, Bea: 3 });
    }
  });

  test('leaves the games with someone when each of two is asked to give them back', async () => {
    const here = await family({ Ana: 2, Bea: 3 });
    await here.bring(here, undefined, into(here.named('Ana')));
    await here.bring(here, 'all', (choices) => (choices.separate = Object.keys(choices.players)));
    expect(await onDisk(here)).toEqual({ Ana: 5, Bea: 3 });
  });
});

test('the app’s note that it has offered the sounds travels, and is not counted as a setting', async () => {
  const [there, here] = [await family({ Ana: 1 }), await newComputer()];
  await there.player.preferences.change({ soundOffered: true });
  const { preview, players } = await here.bring(there);
  expect([preview.players[0].has, players[0].came]).toEqual([{ games: 1 }, { games: 1 }]);
  expect(here.player.settings.soundOffered).toBe(true);
});

test('an import with nothing to show leaves the one before it to be undone', async () => {
  const [there, here] = [await family({ Ana: 1 }), await family({ Luis: 1 })];
  const importer = new Importer(here.store);
  const bring = async () => importer.confirm((await importer.open(await copyOf(there))).defaults);
  await bring();
  await there.player.preferences.change({ soundOffered: true });
  expect(await bring()).toMatchObject({ players: [], canUndo: false });
  await importer.undo();
  expect(await onDisk(here)).toEqual({ Luis: 1 });
});

test('two people cannot go to one player, nor make more than forty, and nothing changes', async () => {
  const crowd = Object.fromEntries(Array.from({ length: 39 }, (_, index) => [`A${index}`, 0]));
  const [there, here] = [await family({ Ana: 1, Bea: 1 }), await family(crowd)];
  const before = await everythingOn(here);
  expect(await here.bring(there, 'all')).toEqual({ failure: { reason: 'too-many-players' } });
  expect(await here.bring(there, 'all', into(here.player))).toEqual({
    failure: { reason: 'same-destination' },
  });
  expect(await everythingOn(here)).toEqual(before);
});

test('one player migrated on two computers has two ids, and is known by their records', async () => {
  const [a, b] = [await newComputer(sampleFolder(1)), await newComputer(sampleFolder(1))];
  expect(a.player.id).not.toBe(b.player.id);
  await a.play();
  await b.bring(a);
  await importFile(sampleOf(1, 'export.json'), b.store);
  expect(await onDisk(b)).toEqual({ 'Jugador 1': 6 });
});

test("an old copy's first player is known by any record, and is otherwise someone else", async () => {
  const note = (stamp) => ({
    player: 'first',
    kind: 'marks',
    record: { id: 'note:sol', stamp, day: '2026-12-25', word: 'sol', type: 'note', text: 'sun' },
  });
  const outline = { format: 'adivina-la-palabra/export', version: 2, scope: 'player' };
  const copy = (...records) =>
    fileWith(JSON.stringify({ ...outline, players: { first: 'Jugador 1' }, records }));
  const here = await newComputer();
  const path = copy(note(1798200000000));
  await importFile(path, here.store);
  expect(await importFile(path, here.store)).toMatchObject({ canUndo: false });
  await importFile(copy(note(1798200000001)), here.store);
  await importFile(sampleOf(1, 'export.json'), here.store);
  expect(await onDisk(here)).toEqual({ 'Jugador 1': 0, 'Jugador 2': 0, 'Jugador 3': 5 });
});

test('a seat holds the player: a rename keeps their score and words, and a namesake gets neither', async () => {
  const { store, player, games, start } = await openService(scratchFolder());
  const { household } = store;
  await household.rename(player.id, 'Ana');
  const duo = { game: 'ahorcado', mode: 'duo', clue: '', fromZero: false, setter: 'Eva' };
  for (const secret of ['sol', 'jirafa']) {
    const game = await start({ ...duo, secret, guesser: 'Ana' });
    for (const letter of 'solbcdeg') await game.act({ type: 'letter', letter });
  }
  await household.rename(player.id, 'Ana María');
  const { accepted: namesake } = await household.add('Ana');
  const earlier = games.finished.map(({ state }) => duoOf(state));
  const scoreOf = (guesser) =>
    carryScores({ setter: 'Eva', guesser }, earlier, household.summaries).guesser.score;
  expect([scoreOf('Ana María'), scoreOf('Ana')]).toEqual([1, 0]);
  const wordsOf = ({ summary }) => meetingsIn(games.finished, summary).map(({ word }) => word);
  expect([wordsOf(player), wordsOf(household.get(namesake))]).toEqual([['sol', 'jirafa'], []]);
});

test('a player who has only sat in another’s game keeps their place, and the pair their score', async () => {
  const { store, player, games, start } = await openService(scratchFolder());
  const { household } = store;
  await household.rename(player.id, 'Ana');
  await household.add('Bea');
  const names = { setter: 'Ana', guesser: 'Bea' };
  const duo = { game: 'ahorcado', mode: 'duo', clue: '', fromZero: false, secret: 'sol' };
  const game = await start({ ...duo, ...names });
  for (const letter of 'sol') await game.act({ type: 'letter', letter });
  await importFile(await copyOf(await family({ Bea: 2 })), store);
  const earlier = games.finished.map(({ state }) => duoOf(state));
  expect(carryScores(names, earlier, household.summaries).guesser.score).toBe(1);
});

test('a damaged game is numbered among the games of the copy, whatever else it holds', async () => {
  const there = await family({ Ana: 3 });
  await there.note('barco', 'mía');
  const [id] = await there.play();
  const text = readFileSync(await copyOf(there), 'utf8').replace(id, '?');
  expect(await importFile(fileWith(text), there.store)).toEqual({
    failure: { reason: 'damaged-game', number: 4 },
  });
});
