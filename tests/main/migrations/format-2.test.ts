import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MARKS } from '../../../src/main/store/kinds';
import { newComputer } from '../../support/computer';
import { gamesByName, importFile } from '../../support/copies';
import { failFiles } from '../../support/failing-files';
import { scratchFolder } from '../../support/folders';
import { expectTheFormat2Sample, sampleFolder, sampleOf } from '../../support/format-samples';
import { openStore } from '../../support/play-service';

const ANA = 'players/13f1f8b50d86';

test('its data folder opens whole', async () => {
  const folder = sampleFolder(2);
  await expectTheFormat2Sample(folder);
  await expectTheFormat2Sample(folder);
  expect(readdirSync(join(folder, 'players'))).not.toContain('first');
  expect(readFileSync(join(folder, ANA, 'marks.jsonl'), 'utf8')).toContain('"version":3');
});

test('its export imports whole', async () => {
  const folder = scratchFolder();
  const result = await importFile(sampleOf(2, 'export.json'), (await openStore(folder)).store);
  expect(result).toMatchObject({
    players: [{ came: { games: 7 } }, { came: { games: 7 } }],
    saved: true,
  });
  await expectTheFormat2Sample(folder);
});

test("a later release's kind of mark is kept, and is not called damaged", () => {
  const mark = { id: 'abcdef01', stamp: 1, day: '2026-12-25', word: 'barco', type: 'favourite' };
  expect([MARKS.read(mark), MARKS.read({ ...mark, type: 7 })]).toEqual(['unknown', 'damaged']);
});

test('where nothing can be written it opens all the same, and is migrated later', async () => {
  const folder = sampleFolder(2);
  let isReadOnly = true;
  failFiles((call) => isReadOnly && ['open', 'rename'].includes(call) && 'EROFS');
  const opened = await openStore(folder);
  expect(await gamesByName(opened)).toEqual({ Ana: 5, Iñaki: 5 });
  isReadOnly = false;
  expect(await opened.store.saver.flush()).toBe(true);
  await expectTheFormat2Sample(folder);
});

test('what it had written over does not come back', async () => {
  const folder = sampleFolder(2);
  const writeOver = (file, change) => {
    const [, line] = readFileSync(join(folder, file), 'utf8').split('\n');
    const record = JSON.parse(line);
    appendFileSync(
      join(folder, file),
      `${JSON.stringify({ ...record, stamp: record.stamp + 1, ...change })}\n`,
    );
  };
  writeOver(`${ANA}/marks.jsonl`, { text: 'boat' });
  writeOver('shared/lists.jsonl', { entries: [{ written: 'uva', clue: 'Va en racimos' }] });
  const computer = await newComputer(folder);
  expect(await computer.notes(computer.named('Ana'))).toEqual({ barco: 'boat' });
  expect(await computer.lists()).toMatchObject([{ entries: [{ written: 'uva' }] }]);
});

test('its own export brings nothing to its migrated folder', async () => {
  const { store } = await openStore(sampleFolder(2));
  expect(await importFile(sampleOf(2, 'export.json'), store)).toMatchObject({ canUndo: false });
});

test('an import that it left half done is finished', async () => {
  const folder = scratchFolder();
  const { records } = JSON.parse(readFileSync(sampleOf(2, 'export.json'), 'utf8'));
  const own = records.filter(({ player }) => player === 'first');
  const header = { format: 'adivina-la-palabra/importing', version: 2, records: own.length };
  const lines = [header, ...own].map((line) => `${JSON.stringify(line)}\n`);
  writeFileSync(join(folder, 'importing.jsonl'), lines.join(''));
  expect(await gamesByName(await openStore(folder))).toEqual({ 'Jugador 1': 5 });
  expect(await gamesByName(await openStore(folder))).toEqual({ 'Jugador 1': 5 });
});
