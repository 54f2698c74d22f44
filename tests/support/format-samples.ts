import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { fromRoot } from '../../scripts/paths';
import { rulesOf } from '../../src/core/any-game/games';
import { lexicon } from './context';
import { scratchFolder } from './folders';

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
