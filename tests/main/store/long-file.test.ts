import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { noteHurry } from '../../../src/main/files/slices';
import { Store } from '../../../src/main/store/store';
import { scratchFolder } from '../../support/folders';
import { addToHistory, fileOf, openStore } from '../../support/play-service';
import { adivinaGame } from '../../support/records';

const COUNT = 400;
const LATE_STAMP = 4_000_000_000_000;

/** Opens a long history, as `change` leaves it, as far as a starting game waits for. */
async function openEnd(change = (text) => text) {
  const folder = scratchFolder();
  const games = Array.from({ length: COUNT }, (_, index) =>
    adivinaGame('perro', ['perro'], { id: crypto.randomUUID(), stamp: LATE_STAMP + index }),
  );
  await addToHistory((await openStore(folder)).player, games);
  const path = fileOf(folder, 'history');
  const text = change(readFileSync(path, 'utf8'), path);
  writeFileSync(path, text);
  const notices = [];
  const store = new Store(
    folder,
    (notice) => notices.push(notice.kind),
    () => new Date(),
  );
  await store.open();
  const log = store.household.current.games;
  await log.recent();
  noteHurry();
  return { folder, path, text, store, log, notices };
}

function withSyncedCopy(text, path) {
  const [header, first, ...rest] = text.replace(`:${COUNT}}`, `:${COUNT - 1}}`).split('\n');
  writeFileSync(path.replace('.jsonl', ' (conflict).jsonl'), `${header}\n${first}\n`);
  return [header, ...rest].join('\n');
}

test.each([
  ['as it was written', undefined, 0, []],
  ['with CRLF', (text) => text.replaceAll('\n', '\r\n'), 0, []],
  ['beside a synced copy', withSyncedCopy, 0, []],
  ['cut short', (text) => text.slice(0, -20), 1, ['file-damaged']],
  ['damaged near its end', (text) => text.replace(`${LATE_STAMP + 390}`, '?'), 1, ['file-damaged']],
])('a game saved between the two reads of a history %s is its latest', async (...row) => {
  const [, change, lost, told] = row;
  const { folder, store, log, notices } = await openEnd(change);
  expect(log.isWhole).toBe(false);
  const game = adivinaGame('gatos', ['gatos'], { id: crypto.randomUUID() });
  await Promise.all([log.save(game), store.saver.flush()]);
  await log.ready();
  await store.saver.flush();
  const { games } = await openStore(folder);
  expect([games.finished.length, notices]).toEqual([COUNT - lost + 1, told]);
  expect(games.get(game.record.id).record.stamp).toBeGreaterThan(LATE_STAMP + COUNT - 2);
});

test('no line of a newer version’s long history is used, and the file is left alone', async () => {
  const { path, text, store, log, notices } = await openEnd((text) =>
    text.replace('"version":3', '"version":4'),
  );
  await log.ready();
  await store.saver.flush();
  expect([log.finished, notices, readFileSync(path, 'utf8')]).toEqual([[], ['file-newer'], text]);
});
