import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { savePdf } from '../../../src/main/paper/save-pdf';
import { scratchFolder } from '../../support/folders';
import { sheetOf } from '../../support/paper';

async function save(path, { title = 'Lista', ...changes } = {}) {
  const [suggested, opened] = [[], []];
  const reply = await savePdf({ ...sheetOf(['casa'], { kind: 'exam' }), title }, 'Examen', 'A4', {
    chooseExportFile: async (name) => (suggested.push(name), path),
    drawPdf: async () => Buffer.from('new'),
    openFile: async (file) => opened.push(file) > 0,
    ...changes,
  });
  return { reply, suggested, opened };
}

test("a list's name cannot steer the path, and a cancelled dialog opens nothing", async () => {
  expect(await save(null, { title: '../3.º B: ¿Qué?' })).toEqual({
    reply: null,
    suggested: ['examen-3-º-b-qué.pdf'],
    opened: [],
  });
  const { suggested } = await save(null, { title: '𠀀'.repeat(500) });
  expect(Buffer.byteLength(suggested[0])).toBeLessThan(240);
});

test('a name typed with no ending gets one, and replaces no file that the dialog did not ask about', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'hoja.pdf'), 'old');
  const { reply, opened } = await save(join(folder, 'hoja'));
  expect(reply).toEqual({ accepted: { name: 'hoja (2).pdf', isOpened: true } });
  expect(opened).toEqual([join(folder, 'hoja (2).pdf')]);
  expect(readFileSync(join(folder, 'hoja.pdf'), 'utf8')).toBe('old');
});

test('a failure is told, opens nothing and leaves nothing behind', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'carpeta.pdf'));
  const unwritten = await save(join(folder, 'carpeta.pdf'));
  const undrawn = await save(join(folder, 'hoja.pdf'), { drawPdf: async () => null });
  expect(unwritten).toMatchObject({ reply: { refusal: {} }, opened: [] });
  expect(undrawn).toMatchObject({ reply: { refusal: { reason: 'not-drawn' } }, opened: [] });
  expect(readdirSync(folder)).toEqual(['carpeta.pdf']);
});
