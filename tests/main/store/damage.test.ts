import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../../../src/core/words/letters';
import { parseJson } from '../../../src/main/files/json';
import { scratchFolder } from '../../support/folders';
import { openService, openStore, randomGame } from '../../support/play-service';
import { adivinaGame, GIVE_UP } from '../../support/records';

const wholeLines = (bytes) =>
  bytes
    .toString()
    .split('\n')
    .filter((line) => /^\{.*\}$/.test(line) && parseJson(line)).length;
/** The bytes of one file, as the store writes it. */
async function written(name, write) {
  const folder = scratchFolder();
  write((await openStore(folder)).store);
  return readFileSync(join(folder, name));
}

async function openWith(name, bytes) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'games'));
  writeFileSync(join(folder, name), bytes);
  return { folder, path: join(folder, name), ...(await openStore(folder)) };
}

const unfinished = adivinaGame('cañón', ['gatos', 'niños', 'tiene']);
const SAVE = `games/${unfinished.record.id}.jsonl`;
const finished = [
  adivinaGame('cañón', ['cañon']),
  adivinaGame('perro', [GIVE_UP]),
  adivinaGame('torre', ['torre']),
];

test('a save cut at any byte keeps every whole move, is set aside, and is reported once', async () => {
  const bytes = await written(SAVE, (store) => store.saves.save(unfinished));
  for (let length = 0; length < bytes.length - 1; length++) {
    const cut = bytes.subarray(0, length);
    const { store, notices, path, folder } = await openWith(SAVE, cut);
    const moves = wholeLines(cut) - 2;
    expect(store.saves.unfinished[0]?.state.guesses).toEqual(
      moves < 0 ? undefined : unfinished.state.guesses.slice(0, moves),
    );
    expect(notices).toMatchObject([{ kind: 'file-damaged' }]);
    expect(readFileSync(`${path}.damaged-1`)).toEqual(cut);
    expect((await openStore(folder)).notices).toEqual([]);
  }
});

test('a history cut at any byte keeps every whole game, and takes new ones', async () => {
  const bytes = await written('history.jsonl', (store) =>
    finished.forEach((game) => store.history.add([game])),
  );
  for (let length = 0; length <= bytes.length; length++) {
    const cut = bytes.subarray(0, length);
    const { store, folder } = await openWith('history.jsonl', cut);
    const next = adivinaGame('playa', ['playa']);
    store.history.add([next]);
    const reopened = await openStore(folder);
    expect(reopened.store.history.games).toEqual([
      ...finished.slice(0, Math.max(0, wholeLines(cut) - 1)),
      next,
    ]);
    expect(reopened.notices).toEqual([]);
  }
});

test('damage in the middle costs that line alone, and an earlier copy is never overwritten', async () => {
  const text = (await written('history.jsonl', (store) => store.history.add(finished))).toString();
  const damaged = text.replace('"perro"', '\0\0');
  const { store, notices, path, folder } = await openWith('history.jsonl', damaged);
  expect(store.history.games).toEqual([finished[0], finished[2]]);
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

test('a save with any bytes changed opens, as a game that can be shown or as a notice', async () => {
  const bytes = await written(SAVE, (store) => store.saves.save(unfinished));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 }),
      async (changes) => {
        const changed = Buffer.from(bytes);
        for (const [at, byte] of changes) changed[at] = byte;
        const { folder, notices } = await openWith(SAVE, changed);
        const { store, play } = await openService(folder);
        const sessions = await Promise.all(
          store.saves.unfinished.map(({ record }) => play.open(record.id)),
        );
        expect(sessions.filter(Boolean).length + notices.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 200 },
  );
});

test('one bad setting leaves the others', async () => {
  const { store, notices } = await openWith(
    'settings.jsonl',
    '{"format":"adivina-la-palabra/settings","version":1}\n{"theme":"rosa"}\n{"sound":true}\n',
  );
  expect(store.settings).toMatchObject({ theme: 'system', sound: true });
  expect(notices).toMatchObject([{ kind: 'file-damaged', recovered: 1 }]);
});

test.each(['history.jsonl', 'settings.jsonl', SAVE])(
  '%s from a newer version is left untouched, and play goes on',
  async (name) => {
    const text = '{"format":"adivina-la-palabra/any","version":2}\n{"future":true}\n';
    const { folder, path } = await openWith(name, text);
    const { start, store, notices } = await openService(folder);
    store.preferences.change({ sound: true });
    await (await start(randomGame())).act(GIVE_UP);
    expect(notices).toMatchObject([{ kind: 'file-newer' }]);
    expect(readFileSync(path, 'utf8')).toBe(text);
    expect((await openStore(folder)).store.history.games).toHaveLength(1);
  },
);

test('finishing a game appends to the history, and a crash just after does not record it twice', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'history.jsonl');
  const { store } = await openStore(folder);
  store.history.add([finished[0]]);
  const [before, { ino }] = [readFileSync(path, 'utf8'), statSync(path)];
  store.saves.save(finished[1]);
  store.history.add([finished[1]]);

  await openStore(folder);
  expect(readFileSync(path, 'utf8')).toBe(`${before}${JSON.stringify(finished[1].record)}\n`);
  expect(statSync(path).ino).toBe(ino);
  expect(readdirSync(join(folder, 'games'))).toEqual([]);
});

test('when nothing can be written the game goes on, says so, and catches up later', async () => {
  const folder = join(scratchFolder(), 'data');
  writeFileSync(folder, 'a file in the place of the folder');
  const { start, notices } = await openService(folder);
  const game = await start(randomGame());
  expect((await game.guess(fold(game.secret))).session.view.ending.outcome).toBe('won');
  expect(notices[0].kind).toBe('cannot-save');

  rmSync(folder);
  await (await start(randomGame())).act(GIVE_UP);
  expect((await openStore(folder)).store.history.games).toHaveLength(2);
});

test.runIf(process.platform === 'linux')(
  'a full disk is named as the cause (Linux: /dev/full)',
  async () => {
    const folder = scratchFolder();
    const { start, notices } = await openService(folder);
    symlinkSync('/dev/full', join(folder, 'history.jsonl'));
    const game = await start(randomGame());
    await game.act(GIVE_UP);
    expect(notices).toEqual([{ kind: 'cannot-save', cause: 'full' }]);
    expect(existsSync(join(folder, 'games', `${game.id}.jsonl`))).toBe(true);
  },
);

test.runIf(process.platform !== 'win32')(
  'a read-only folder is named as the cause (POSIX modes)',
  async () => {
    const folder = scratchFolder();
    const { store, notices } = await openStore(folder);
    chmodSync(folder, 0o555);
    // Root may write anywhere.
    const user = process.geteuid();
    if (user === 0) process.seteuid('nobody');
    store.saves.save(unfinished);
    process.seteuid(user);
    expect(notices).toEqual([{ kind: 'cannot-save', cause: 'read-only' }]);
  },
);
