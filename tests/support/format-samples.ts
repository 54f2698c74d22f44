import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { fromRoot } from '../../scripts/paths';
import { rulesOf } from '../../src/core/any-game/games';
import { answersTo } from '../../src/core/players/seats';
import { ANSWERS, LIST_ROUNDS, LISTS, MARKS } from '../../src/main/store/kinds';
import { lexicon } from './context';
import { scratchFolder } from './folders';
import { openStore } from './play-service';

export const sampleOf = (version, name) => fromRoot(`tests/fixtures/format-${version}`, name);

export function sampleFolder(version) {
  const folder = scratchFolder();
  cpSync(sampleOf(version, 'data'), folder, { recursive: true });
  return folder;
}

export function fileWith(content) {
  const path = join(scratchFolder(), 'copia.json');
  writeFileSync(path, content);
  return path;
}

export const viewsOf = (games) =>
  games.map(({ record, state }) => rulesOf(record.setup).view(state, lexicon));

export function expectTheFormat1Sample({ player, games, notices }) {
  expect(notices).toEqual([]);
  expect(player.settings).toMatchObject({
    theme: 'dark',
    colourBlind: true,
    hardMode: false,
    acceptTildes: true,
    sound: false,
  });
  expect(viewsOf(games.finished)).toMatchObject([
    {
      mode: 'challenge',
      limit: 180,
      tries: 6,
      hints: [{ kind: 'remaining' }],
      ending: { words: [{ word: 'cañón' }], outcome: 'won' },
    },
    { day: '2026-12-25', ending: { words: [{ word: 'lunes' }], outcome: 'gave-up' } },
    { limit: 60, ending: { outcome: 'out-of-time' } },
    { duo: { guesser: { name: 'Iñaki', score: 1 } }, ending: { word: 'sí-no', outcome: 'won' } },
    {
      phase: 'finished',
      standings: [
        { name: 'Ana', score: 2 },
        { name: 'Bit', score: 9 },
      ],
    },
  ]);
  expect(viewsOf(games.unfinished)).toMatchObject([
    { game: 'ahorcado', clueForSale: false, triesLeft: 6 },
    { length: 7, guesses: ['errores'] },
  ]);
}

export async function expectTheFormat2Sample(folder) {
  const { store, notices } = await openStore(folder);
  await store.readAll();
  const { household, shared } = store;
  expect(household.summaries.map(({ name }) => name)).toEqual(['Ana', 'Iñaki']);
  const [ana, first] = household.summaries.map(({ id }) => household.get(id));
  // The first player's are those of the earlier sample, migrated.
  expectTheFormat1Sample({ player: first, games: first.games, notices });

  const seats = viewsOf(first.games.finished)[3].duo;
  expect(answersTo(ana.summary, seats.setter.player)).toBe(true);
  expect(answersTo(first.summary, seats.guesser.player)).toBe(true);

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
