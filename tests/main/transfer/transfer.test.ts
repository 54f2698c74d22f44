import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromRoot } from '../../../scripts/paths';
import { rulesOf } from '../../../src/core/play/games';
import { parseExport } from '../../../src/main/transfer/read-export';
import { exportTo, importFrom } from '../../../src/main/transfer/import';
import { lexicon } from '../../support/context';
import { scratchFolder } from '../../support/folders';
import { openStore } from '../../support/play-service';
import { adivinaGame, GIVE_UP } from '../../support/records';

const SAMPLES = fromRoot('tests/fixtures/format-1');
const SAMPLE = readFileSync(join(SAMPLES, 'export.json'), 'utf8');

function fileWith(content) {
  const path = join(scratchFolder(), 'copia.json');
  writeFileSync(path, content);
  return path;
}

function expectTheSample({ store, notices }) {
  const views = (games) =>
    games.map(({ record, state }) => rulesOf(record.setup).view(state, lexicon));
  expect(notices).toEqual([]);
  expect(store.settings).toEqual({
    theme: 'dark',
    colourBlind: true,
    hardMode: false,
    acceptTildes: true,
    sound: false,
  });
  expect(views(store.history.games)).toMatchObject([
    {
      mode: 'challenge',
      limit: 180,
      hints: [{ kind: 'remaining' }],
      ending: { word: 'cañón', outcome: 'won' },
    },
    { day: '2026-12-25', ending: { word: 'lunes', outcome: 'gave-up' } },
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
  expect(views(store.saves.unfinished)).toMatchObject([
    { game: 'ahorcado', clueForSale: false, triesLeft: 6 },
    { length: 7, rows: [{ word: 'errores' }] },
  ]);
}

describe('format 1, as released', () => {
  test('its data folder opens whole', async () => {
    const folder = scratchFolder();
    cpSync(join(SAMPLES, 'data'), folder, { recursive: true });
    expectTheSample(await openStore(folder));
  });

  test.each([
    ['as exported', SAMPLE],
    ['with a BOM and CRLF', `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le').swap16()],
    ['as ANSI', Buffer.from(SAMPLE, 'latin1')],
    ['decomposed', SAMPLE.normalize('NFD')],
    ['indented', JSON.stringify(JSON.parse(SAMPLE), null, 2)],
  ])('its export imports whole %s, and a second time adds nothing', async (_name, content) => {
    const folder = scratchFolder();
    const { store } = await openStore(folder);
    expect(await importFrom(fileWith(content), store)).toEqual({ added: 7, known: 0, saved: true });
    expect(await importFrom(fileWith(content), store)).toEqual({ added: 0, known: 7, saved: true });
    expectTheSample(await openStore(folder));
  });
});

test('an import merges: local games and choices stay, and a game finished elsewhere is finished here', async () => {
  const [here, there] = [await openStore(scratchFolder()), await openStore(scratchFolder())];
  const shared = { id: 'abcdef01' };
  there.store.history.add([adivinaGame('perro', ['gatos', 'perro'], shared)]);
  there.store.saves.save(
    adivinaGame('lunes', ['gatos'], { setup: { mode: 'daily', day: '2026-12-25' } }),
  );
  there.store.preferences.change({ theme: 'dark', sound: true });
  here.store.history.add([
    adivinaGame('lunes', [GIVE_UP], { setup: { mode: 'daily', day: '2026-12-25' } }),
  ]);
  here.store.saves.save(adivinaGame('perro', ['gatos'], shared));
  here.store.preferences.change({ theme: 'light' });

  const path = fileWith('');
  expect(await exportTo(path, there.store)).toEqual({ games: 2 });
  await importFrom(path, here.store);
  expect(here.store.history.games.map(({ state }) => state.secret)).toEqual(['perro', 'lunes']);
  expect(here.store.saves.unfinished).toEqual([]);
  expect(here.store.settings).toMatchObject({ theme: 'light', sound: true });
});

test.each([
  ['', { reason: 'empty' }],
  ['hola', { reason: 'not-an-export' }],
  ['{"name":"otro programa"}', { reason: 'not-an-export' }],
  [SAMPLE.slice(0, 900), { reason: 'cut-short' }],
  [SAMPLE.replace('"version":1', '"version":"1"'), { reason: 'cut-short' }],
  [SAMPLE.replace('"version":1', '"version":2'), { reason: 'newer' }],
  [SAMPLE.replace('"dark"', '"rosa"'), { reason: 'damaged-settings' }],
  [SAMPLE.replace('"lunes"', '"<b>"'), { reason: 'damaged-game', number: 2 }],
  [SAMPLE.replace(/"id":"[^"]+"/, '"id":"../../x"'), { reason: 'damaged-game', number: 1 }],
])('a wrong file is refused with the reason and changes nothing (%#)', async (content, failure) => {
  const folder = scratchFolder();
  expect(await importFrom(fileWith(content), (await openStore(folder)).store)).toEqual({ failure });
  expect(readdirSync(folder)).toEqual([]);
});

test('a file over 50 MB, a missing one and a folder are refused', async () => {
  const { store } = await openStore(scratchFolder());
  const path = fileWith(SAMPLE);
  truncateSync(path, 50_000_001);
  const results = await Promise.all(
    [path, `${path}.no`, scratchFolder()].map((each) => importFrom(each, store)),
  );
  expect(results.map(({ failure }) => failure.reason)).toEqual([
    'too-large',
    'unreadable',
    'unreadable',
  ]);
});

test('with any value swapped for any other, an export is refused or gives games that can be shown', () => {
  const values = [...SAMPLE.matchAll(/(?<=:)(?:"[^"]*"|\d+|true|false|null)/g)];
  const replacement = fc.oneof(fc.json(), fc.constantFrom(...values.map(([text]) => text)));
  const outcomes = { refused: 0, shown: 0 };
  fc.assert(
    fc.property(fc.constantFrom(...values), replacement, ({ index, 0: text }, other) => {
      const parsed = parseExport(
        Buffer.from(SAMPLE.slice(0, index) + other + SAMPLE.slice(index + text.length)),
      );
      const views = parsed.games?.map(({ record, state }) =>
        rulesOf(record.setup).view(state, lexicon),
      );
      outcomes[parsed.failure ? 'refused' : 'shown']++;
      if (!parsed.failure) expect(views).toHaveLength(7);
    }),
    { numRuns: 1500 },
  );
  expect(Math.min(outcomes.refused, outcomes.shown)).toBeGreaterThan(50);
});
