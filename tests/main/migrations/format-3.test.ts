import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { canonicalText } from '../../../src/core/values/order';
import { newComputer } from '../../support/computer';
import { gamesByName, importFile } from '../../support/copies';
import { fileWith, sampleFolder, sampleOf, viewsOf } from '../../support/format-samples';

async function expectTheSample(computer) {
  await computer.store.readAll();
  expect(await gamesByName(computer)).toEqual({ 'Ana María': 6, Iñaki: 6 });
  const [ana, inaki] = ['Ana María', 'Iñaki'].map(computer.named);
  expect(inaki.summary.aliases).toHaveLength(1);
  expect(inaki.games.past.filter(({ isSetAside }) => isSetAside)).toMatchObject([
    { game: { state: { guesses: ['niños'], outcome: 'gave-up' } } },
  ]);
  expect(ana.settings).toMatchObject({
    textSize: 150,
    showEnglish: true,
    studyPlan: { level: 'medio' },
  });
  expect([ana.games.unfinished.length, (await computer.answers(ana)).length]).toEqual([3, 1]);
  expect(viewsOf([ana.games.finished.at(-1), ana.games.unfinished[0]])).toMatchObject([
    { game: 'rueda', day: '2027-01-05', sides: [{ right: 1 }] },
    { game: 'ortografia' },
  ]);
  expect(await computer.notes(ana)).toEqual({ barco: 'boat / vessel' });
  expect(await computer.lists()).toMatchObject([
    { name: 'Frutas', entries: [{ clue: 'Es dulce / Tiene corona' }, { written: 'uva' }] },
  ]);
  expect(computer.notices).toEqual([]);
}

test('its data folder opens whole', async () => {
  await expectTheSample(await newComputer(sampleFolder(3)));
});

test('its export imports whole', async () => {
  const computer = await newComputer();
  await importFile(sampleOf(3, 'export.json'), computer.store);
  await expectTheSample(await computer.restart());
});

test('its export brings nothing to its folder, though a tool has sorted its keys', async () => {
  const sorted = canonicalText(JSON.parse(readFileSync(sampleOf(3, 'export.json'), 'utf8')));
  const { store } = await newComputer(sampleFolder(3));
  expect(await importFile(fileWith(sorted), store)).toMatchObject({ canUndo: false });
});
