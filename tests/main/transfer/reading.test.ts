import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { MAX_EXPORT_MB } from '../../../src/core/storage/transfer';
import { decodeText } from '../../../src/main/files/decode-text';
import { readExport } from '../../../src/main/transfer/read-export';
import { importFile } from '../../support/copies';
import { scratchFolder } from '../../support/folders';
import { expectTheFormat1Sample, fileWith, sampleOf, viewsOf } from '../../support/format-samples';
import { openStore } from '../../support/play-service';

const SAMPLE = readFileSync(sampleOf(1, 'export.json'), 'utf8');
const { games: GAMES, ...OUTLINE } = JSON.parse(SAMPLE);

test.each([
  ['as exported', SAMPLE],
  ['with a BOM and CRLF', `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le').swap16()],
  ['as ANSI', Buffer.from(SAMPLE, 'latin1')],
  ['decomposed', SAMPLE.normalize('NFD')],
  ['indented', JSON.stringify(JSON.parse(SAMPLE), null, 2)],
  ['on one line, with its games first', JSON.stringify({ games: GAMES, ...OUTLINE })],
])("format 1's export imports whole %s, and a second time adds nothing", async (_name, content) => {
  const folder = scratchFolder();
  const { store } = await openStore(folder);
  expect(await importFile(fileWith(content), store)).toMatchObject({
    players: [{ came: { games: 7 } }],
    saved: true,
  });
  expect(await importFile(fileWith(content), store)).toMatchObject({ players: [], canUndo: false });
  expectTheFormat1Sample(await openStore(folder));
});

test.each(['utf8', 'windows-1252'])(
  '%s is read right however late its first ñ comes',
  async (encoding) => {
    const text = `${'{"player":"first","kind":"history","record":{"id":"abc","secrets":["perro"]}},\n'.repeat(4000)}niño`;
    expect((await decodeText(iconv.encode(text, encoding))).slice(-4)).toBe('niño');
  },
);

test('a copy saved as ANSI keeps the characters that only Windows-1252 has', async () => {
  const clue = 'Cuesta 5 € — “barato” [sí, {no}] \\" ,';
  const text = SAMPLE.replace(/"clue":"[^"]*"/, () => `"clue":${JSON.stringify(clue)}`);
  const { store } = await openStore(scratchFolder());
  await importFile(fileWith(iconv.encode(text, 'windows-1252')), store);
  expect(viewsOf(store.household.current.games.finished)[3].clue).toBe(clue);
});

test.each(
  [
    ['', { reason: 'empty' }],
    ['hola', { reason: 'not-an-export' }],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0]), { reason: 'not-an-export' }],
    ['{"name":"otro programa"}', { reason: 'not-an-export' }],
    [SAMPLE.slice(0, 900), { reason: 'cut-short' }],
    [SAMPLE.replace('"version":1', '"version":"1"'), { reason: 'cut-short' }],
    [SAMPLE.replace('"version":1', '"version":4'), { reason: 'newer' }],
    [SAMPLE.replace('"lunes"', '"<b>"'), { reason: 'damaged-game', number: 2 }],
    [SAMPLE.replace(/"id":"[^"]+"/, '"id":"../../x"'), { reason: 'damaged-game', number: 1 }],
    ['['.repeat(20_000_000), { reason: 'not-an-export' }],
    [SAMPLE.replace('"games":[', `"games":${'['.repeat(20_000_000)}`), { reason: 'cut-short' }],
    [SAMPLE.replace('"games":[', `"games":[${'[],'.repeat(5_000_000)}`), { reason: 'cut-short' }],
  ].map(([content, failure], index) => ({ content, failure, index })),
)(
  'a wrong file is refused with the reason and changes nothing ($index)',
  async ({ content, failure }) => {
    const folder = scratchFolder();
    expect(await importFile(fileWith(content), (await openStore(folder)).store)).toEqual({
      failure,
    });
    expect(readdirSync(folder)).toEqual([]);
  },
);

test.each([
  { player: '../x', kind: 'history' },
  { player: 'first', kind: '../history' },
  { player: '0123456789ab', kind: 'history' },
])('a record cannot name a path, or a player that the file does not list (%j)', async (where) => {
  const outline = { ...OUTLINE, version: 2, scope: 'all', players: { first: 'Ana' } };
  const text = JSON.stringify({
    ...outline,
    records: [{ ...where, record: { id: 'a', stamp: 1 } }],
  });
  expect((await readExport(text)).failure.reason).toMatch(/^damaged/);
});

test('a file over the limit, a missing one and a folder are refused', async () => {
  const { store } = await openStore(scratchFolder());
  const path = fileWith(SAMPLE);
  truncateSync(path, MAX_EXPORT_MB * 1_000_000 + 1);
  const results = await Promise.all(
    [path, `${path}.no`, scratchFolder()].map((each) => importFile(each, store)),
  );
  expect(results.map(({ failure }) => failure.reason)).toEqual([
    'too-large',
    'unreadable',
    'unreadable',
  ]);
});

test('with any value swapped for any other, an export is refused or gives games that can be shown', async () => {
  const values = [...SAMPLE.matchAll(/(?<=:)(?:"[^"]*"|\d+|true|false|null)/g)];
  const replacement = fc.oneof(fc.json(), fc.constantFrom(...values.map(([text]) => text)));
  const outcomes = { refused: 0, shown: 0 };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...values), replacement, async ({ index, 0: text }, other) => {
      const copy = await readExport(
        SAMPLE.slice(0, index) + other + SAMPLE.slice(index + text.length),
      );
      outcomes[copy.failure ? 'refused' : 'shown']++;
      if (copy.failure) return;
      const reads = copy.people[0].records
        .filter(({ kind }) => kind.name === 'history')
        .map(({ read }) => read);
      const unknown = reads.filter((read) => read.unknown).length;
      expect(viewsOf(reads.flatMap(({ item }) => item ?? []))).toHaveLength(7 - unknown);
    }),
    { numRuns: 1500 },
  );
  expect(Math.min(outcomes.refused, outcomes.shown)).toBeGreaterThan(50);
});
