import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../../scripts/paths';
import { Dictionaries } from '../../../src/main/dictionaries/dictionaries';
import { scratchFolder } from '../../support/folders';

const GLOSSARY =
  'árbol\tsustantivo\tnaturaleza\tPlanta alta con tronco y ramas.\tel\tbásico\tEl gato subió al árbol.\ttree\t-\n';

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
  expect(
    noticeFor(
      'arbol\n',
      `${GLOSSARY}gatos\tsustantivo\tanimales\tFelinos que viven en las casas.\n`,
    ),
  ).toEqual({
    kind: 'list-damaged',
    file: 'secrets-5.tsv',
    line: 2,
  });
});

test('a byte order mark and CRLF do no harm', () => {
  expect(noticeFor('\uFEFFarbol\r\ngatos\r\n')).toBeNull();
});

test('a board needs no file but its words and its secrets', () => {
  const folder = scratchFolder();
  const full =
    'aguja\tsustantivo\thogar\tBarrita con la que se cose.\tla\tbásico\tPasa el hilo por la aguja.\tneedle\tformal, literario\n';
  writeFileSync(join(folder, 'words-5.txt'), 'gatos\narbol\naguja\n');
  writeFileSync(join(folder, 'secrets-5.tsv'), GLOSSARY + full);
  const lexicon = new Dictionaries(folder);
  expect(lexicon.secrets(5)).toMatchObject([
    { word: 'árbol', english: 'tree', labels: [] },
    { word: 'aguja', article: 'la', level: 'básico', labels: ['formal', 'literario'] },
  ]);
  expect(['gatos', 'aguja', 'perro'].map((word) => lexicon.accepts(word))).toEqual([
    true,
    true,
    false,
  ]);
});

test('an index that is missing, cut or altered is named, and read once it is mended', () => {
  const folder = scratchFolder();
  const lexicon = new Dictionaries(folder);
  const index = readFileSync(fromRoot('dictionaries/index.gz'));
  const failsAs = (kind) =>
    expect(() => lexicon.accepts('girasoles')).toThrow(
      expect.objectContaining({ notice: expect.objectContaining({ kind, file: 'index.gz' }) }),
    );
  failsAs('list-missing');
  for (const bytes of [index.subarray(0, 9999), Buffer.from(index).fill(0, 300_000, 300_004)]) {
    writeFileSync(join(folder, 'index.gz'), bytes);
    failsAs('list-damaged');
  }
  writeFileSync(join(folder, 'index.gz'), index);
  expect(lexicon.accepts('girasoles')).toBe(true);
});

test('words that fit a board are looked up without the whole index', () => {
  const folder = scratchFolder();
  copyFileSync(fromRoot('dictionaries/index-short.gz'), join(folder, 'index-short.gz'));
  const lexicon = new Dictionaries(folder);
  expect(lexicon.spellings('cancion')).toEqual(['canción']);
  expect(lexicon.accepts('sol')).toBe(true);
});
