import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Dictionaries } from '../../../src/main/dictionaries/dictionaries';
import { scratchFolder } from '../../support/folders';

const GLOSSARY = 'árbol\tsustantivo\tnaturaleza\tPlanta alta con tronco y ramas.\n';

function noticeFor(words, glossary = GLOSSARY) {
  const folder = scratchFolder();
  if (words !== null) writeFileSync(join(folder, 'words-5.txt'), words);
  writeFileSync(join(folder, 'secrets-5.tsv'), glossary);
  try {
    new Dictionaries(folder).secrets(5);
    return null;
  } catch (error) {
    return error.notice;
  }
}

test.each([
  ['missing', null, { kind: 'list-missing' }],
  ['empty', '', { kind: 'list-damaged', line: null }],
  ['cut inside a line', 'arbol\nga', { kind: 'list-damaged', line: 2 }],
  ['cut between lines', 'abaco\n', { kind: 'list-damaged', line: null }],
  ['binary', Buffer.from([0, 255, 7]), { kind: 'list-damaged', line: 1 }],
])('a list that is %s is named', (_name, words, notice) => {
  expect(noticeFor(words)).toEqual({ ...notice, file: 'words-5.txt' });
});

test('a glossary row with a column missing is named', () => {
  expect(noticeFor('arbol\n', `${GLOSSARY}gatos\tsustantivo\n`)).toEqual({
    kind: 'list-damaged',
    file: 'secrets-5.tsv',
    line: 2,
  });
});

test('a byte order mark and CRLF do no harm', () => {
  expect(noticeFor('\uFEFFarbol\r\ngatos\r\n')).toBeNull();
});
