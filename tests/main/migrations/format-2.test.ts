import { expect, test } from 'vitest';
import { ANSWERS, LIST_ROUNDS, LISTS, MARKS } from '../../../src/main/store/kinds';
import { importFile } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import {
  expectTheFormat1Sample,
  sampleFolder,
  sampleOf,
  viewsOf,
} from '../../support/format-samples';
import { openStore } from '../../support/play-service';

async function expectTheSample(folder) {
  const { store, notices } = await openStore(folder);
  await store.readAll();
  const { household, shared } = store;
  expect(household.summaries.map(({ name }) => name)).toEqual(['Ana', 'Iñaki']);
  const [ana, first] = household.summaries.map(({ id }) => household.get(id));
  // The first player's are those of the earlier sample, migrated.
  expectTheFormat1Sample({ player: first, games: first.games, notices });

  const ended = (outcome, ...words) => ({
    ending: { outcome, words: words.map((word) => ({ word })) },
  });
  expect(ana.settings).toMatchObject({ textSize: 150, noGallows: true, wordLevel: 'básico' });
  expect(viewsOf(ana.games.finished)).toMatchObject([
    { day: '2026-12-25', ...ended('won', 'lunes') },
    { mode: 'challenge', ...ended('gave-up', 'barco') },
    { alphabet: 'tildes', ...ended('won', 'patín') },
    { tries: 7, ...ended('won', 'dorado', 'cuenta') },
    { mode: 'list', ...ended('won', 'piña') },
  ]);
  expect(ana.games.unfinished).toMatchObject([
    { record: { setup: { game: 'contrarreloj' }, moves: [{ word: 'gallo' }, { type: 'skip' }] } },
    { state: { setup: { tries: 9 }, guesses: ['oruga'] } },
  ]);
  const [list] = shared.collection(LISTS).all;
  expect(list).toMatchObject({
    name: 'Frutas',
    entries: [{ written: 'la piña' }, { clue: 'Amarillo, ácido' }],
  });
  expect(
    [ANSWERS, MARKS, LIST_ROUNDS].map((kind) => ana.folder.collection(kind).all),
  ).toMatchObject([
    [{ word: 'barco', grade: 'right' }],
    [{ word: 'barco', text: 'ship' }],
    [{ list: list.id }],
  ]);
}

test('its data folder opens whole', async () => {
  await expectTheSample(sampleFolder(2));
});

test('its export imports whole', async () => {
  const folder = scratchFolder();
  const result = await importFile(sampleOf(2, 'export.json'), (await openStore(folder)).store);
  expect(result).toMatchObject({
    players: [{ came: { games: 7 } }, { came: { games: 7 } }],
    saved: true,
  });
  await expectTheSample(folder);
});

test("a later release's kind of mark is kept, and is not called damaged", () => {
  const mark = { id: 'abcdef01', stamp: 1, day: '2026-12-25', word: 'barco', type: 'favourite' };
  expect([MARKS.read(mark), MARKS.read({ ...mark, type: 7 })]).toEqual(['unknown', 'damaged']);
});
