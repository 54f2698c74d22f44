import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../../src/main/files/json';
import { UNFINISHED } from '../../../src/main/store/kinds';
import { scratchFolder } from '../../support/folders';
import {
  addToHistory,
  fileOf,
  openService,
  openStore,
  randomGame,
} from '../../support/play-service';
import { adivinaGame, adivinaRecord, GIVE_UP, wonGames } from '../../support/records';

const wholeLines = (bytes) =>
  bytes
    .toString()
    .split('\n')
    .filter((line) => /^\{.*\} *$/.test(line) && parseJson(line)).length;

/** The bytes of one file, as the store writes it. */
async function written(kind, write) {
  const folder = scratchFolder();
  await write(await openStore(folder));
  return readFileSync(fileOf(folder, kind));
}

async function openWith(kind, bytes) {
  const folder = scratchFolder();
  const path = fileOf(folder, kind);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  return { folder, path, ...(await openStore(folder)) };
}

const unfinished = adivinaGame('cañón', ['gatos', 'niños', 'tiene']);
const finished = [
  adivinaGame('cañón', ['cañon']),
  adivinaGame('perro', [GIVE_UP]),
  adivinaGame('torre', ['torre']),
];
const oneByOne =
  (games) =>
  async ({ player }) => {
    for (const game of games) await addToHistory(player, [game]);
  };

test('a save cut at any byte keeps every whole move, is set aside, and is reported once', async () => {
  const bytes = await written('unfinished', ({ games }) => games.save(unfinished));
  for (let length = 0; length < bytes.length - 1; length++) {
    const cut = bytes.subarray(0, length);
    const { games, notices, path, folder } = await openWith('unfinished', cut);
    const moves =
      cut
        .toString()
        .split('"moves":[')[1]
        ?.match(/"at":\d+\}/g)?.length ?? 0;
    expect(games.unfinished[0]?.state.guesses).toEqual(
      cut.includes('"moves":[') ? unfinished.state.guesses.slice(0, moves) : undefined,
    );
    expect(notices).toMatchObject([{ kind: 'file-damaged' }]);
    expect(readFileSync(`${path}.damaged-1`)).toEqual(cut);
    expect((await openStore(folder)).notices).toEqual([]);
  }
});

test('a history cut at any byte keeps every whole game, says so, and takes new ones', async () => {
  const bytes = await written('history', oneByOne(finished));
  for (let length = 0; length <= bytes.length; length++) {
    const cut = bytes.subarray(0, length);
    const { player, folder, notices } = await openWith('history', cut);
    const next = adivinaGame('playa', ['playa']);
    await addToHistory(player, [next]);
    const reopened = await openStore(folder);
    const kept = Math.max(0, wholeLines(cut) - 1);
    expect(notices.map(({ kind }) => kind)).toEqual(kept < 3 ? ['file-damaged'] : []);
    expect(reopened.games.finished).toEqual([...finished.slice(0, kept), next]);
    expect(reopened.notices).toEqual([]);
  }
});

test('a history cut between two lines is noticed, though its games were appended', async () => {
  const text = (await written('history', oneByOne(wonGames(50)))).toString();
  const { notices } = await openWith('history', `${text.split('\n').slice(0, 11).join('\n')}\n`);
  expect(notices).toMatchObject([{ kind: 'file-damaged', recovered: 10 }]);
});

test('half a line that a kill left past the count is no damage', async () => {
  const bytes = await written('history', oneByOne(finished));
  const { notices, player, folder } = await openWith('history', `${bytes}{"id":"abc`);
  await addToHistory(player, wonGames(1));
  const reopened = await openStore(folder);
  expect([notices, reopened.notices, reopened.games.finished.length]).toEqual([[], [], 4]);
});

test('damage in the middle costs that line alone, and an earlier copy is never overwritten', async () => {
  const text = (await written('history', oneByOne(finished))).toString();
  const damaged = text.replace('"perro"', '\0\0');
  const { games, notices, path, folder } = await openWith('history', damaged);
  expect(games.finished).toEqual([finished[0], finished[2]]);
  expect(notices).toEqual([
    {
      kind: 'file-damaged',
      file: 'history.jsonl',
      setAsideAs: 'history.jsonl.damaged-1',
      recovered: 2,
    },
  ]);
  writeFileSync(path, 'otra cosa');
  await openStore(folder);
  expect([1, 2].map((number) => readFileSync(`${path}.damaged-${number}`, 'utf8'))).toEqual([
    damaged,
    'otra cosa',
  ]);
});

test('a file that an editor saved with a BOM and CRLF reads the same, and takes new games', async () => {
  const text = (await written('history', oneByOne(finished))).toString();
  const { player, folder } = await openWith('history', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await addToHistory(player, wonGames(1));
  const { games, notices } = await openStore(folder);
  expect([games.finished.length, notices]).toEqual([4, []]);
});

test('a save with any bytes changed opens as a game that can be shown, or is reported or kept', async () => {
  const bytes = await written('unfinished', ({ games }) => games.save(unfinished));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 }),
      async (changes) => {
        const changed = Buffer.from(bytes);
        for (const [at, byte] of changes) changed[at] = byte;
        const { folder, notices } = await openWith('unfinished', changed);
        const { games, play, player } = await openService(folder);
        for (const { record } of games.unfinished) {
          expect((await play.open(record.id)).view.length).toBe(5);
        }
        const stored = player.folder.collection(UNFINISHED).records;
        expect(stored.length + notices.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 200 },
  );
});

test('a later release’s setting, or value for one, is kept, and the default is used', async () => {
  const lines = [
    { format: 'adivina-la-palabra/settings', version: 2 },
    ...Object.entries({ theme: 'rosa', sound: true, future: 7 }).map(([id, value]) => ({
      id,
      stamp: 1,
      value,
    })),
  ];
  const { player, notices, path } = await openWith(
    'settings',
    lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
  );
  expect(player.settings).toMatchObject({ theme: 'system', sound: true });
  await player.preferences.change({ sound: false });
  expect(notices).toEqual([]);
  expect(readFileSync(path, 'utf8')).toContain('"rosa"');
  expect(readFileSync(path, 'utf8')).toContain('{"id":"future","stamp":1,"value":7}');
});

test.each(['history', 'settings', 'unfinished'])(
  'a newer version of the %s file is left untouched, and play goes on',
  async (kind) => {
    const text = '{"format":"adivina-la-palabra/any","version":9}\n{"future":true}\n';
    const { folder, path } = await openWith(kind, text);
    const { start, player, notices } = await openService(folder);
    await player.preferences.change({ sound: true });
    await (await start(randomGame())).act(GIVE_UP);
    expect(notices).toMatchObject([{ kind: 'file-newer' }]);
    expect(readFileSync(path, 'utf8')).toBe(text);
    expect((await openStore(folder)).games.finished).toHaveLength(1);
  },
);

test("a later release's games, modes, moves and fields outlive a rewrite, with no notice", async () => {
  const later = [
    adivinaRecord('perro', [], { setup: { game: 'sopa' } }),
    adivinaRecord('perro', ['perro'], { setup: { mode: 'torneo' } }),
    adivinaRecord('perro', [{ type: 'undo' }, 'perro']),
    adivinaRecord('perro', ['perro'], { setup: { prize: 3 }, note: 'hola' }),
  ].map((record) => JSON.stringify(record));
  const bytes = await written('history', oneByOne(finished));
  const { games, notices, path, folder } = await openWith(
    'history',
    `${bytes}${later.join('\n')}\n`,
  );
  expect([games.finished.length, notices]).toEqual([4, []]);
  appendFileSync(path, 'basura\n');
  await openStore(folder);
  expect(readFileSync(path, 'utf8').trim().split('\n').slice(4)).toEqual(later);
});

test('finishing a game appends to the history, and a crash just after does not record it twice', async () => {
  const folder = scratchFolder();
  const { player } = await openStore(folder);
  await addToHistory(player, [finished[0]]);
  const path = fileOf(folder, 'history');
  const { ino } = statSync(path);
  await player.folder.collection(UNFINISHED).put(finished[1]);
  await addToHistory(player, [finished[1]]);

  await openStore(folder);
  const recordsIn = (file) =>
    readFileSync(file, 'utf8').trim().split('\n').slice(1).map(JSON.parse);
  expect(recordsIn(path)).toEqual([finished[0].record, finished[1].record]);
  expect(statSync(path).ino).toBe(ino);
  expect(recordsIn(fileOf(folder, 'unfinished'))).toEqual([]);
});

test("a sync tool's conflicting copies are merged in, whichever name sorts last", async () => {
  const id = 'abcdef01';
  const save = (guesses) =>
    written('unfinished', ({ games }) => games.save(adivinaGame('perro', guesses, { id })));
  const { folder, path } = await openWith(
    'unfinished',
    await save(['gatos', 'niños', 'tiene', 'mesas']),
  );
  writeFileSync(path.replace('.jsonl', '.sync-conflict-1.jsonl'), await save(['gatos']));
  writeFileSync(
    fileOf(folder, 'history'),
    await written('history', oneByOne(finished.slice(0, 2))),
  );
  writeFileSync(
    fileOf(folder, 'history (copia en conflicto)'),
    await written('history', oneByOne(finished.slice(1))),
  );
  for (const { games, notices } of [await openStore(folder), await openStore(folder)]) {
    expect([games.finished, games.get(id).state.guesses.length, notices]).toEqual([
      finished,
      4,
      [],
    ]);
  }
  expect(readdirSync(dirname(path)).filter((name) => name.endsWith('.jsonl'))).toEqual([
    'history.jsonl',
    'unfinished.jsonl',
  ]);
});

test('a file that a sync tool replaces while the app is open is merged, not overwritten', async () => {
  const { player, path, folder } = await openWith(
    'history',
    await written('history', oneByOne([finished[0]])),
  );
  writeFileSync(path, await written('history', oneByOne([finished[1]])));
  await addToHistory(player, [finished[2]]);
  expect((await openStore(folder)).games.finished).toEqual(finished);
});

test('what a kill left half written is cleared away', async () => {
  const { folder, path } = await openWith('history', await written('history', oneByOne(finished)));
  writeFileSync(`${path}.tmp-0a1b2c3d`, '{"form');
  await openStore(folder);
  expect(existsSync(`${path}.tmp-0a1b2c3d`)).toBe(false);
});

test('a long game does not grow its file without end', async () => {
  const folder = scratchFolder();
  const { games } = await openStore(folder);
  for (let save = 0; save < 250; save++) await games.save(unfinished);
  expect(wholeLines(readFileSync(fileOf(folder, 'unfinished')))).toBeLessThan(110);
});
