import { expect, test } from 'vitest';
import { Draft } from '../../src/renderer/screens/lists/draft';

const entry = (written, clue = '') => ({ written, clue });
const ours = (written) => ({ written, clue: `Definición de ${written}`, isOurs: true });

test('what is pasted, opened and typed adds up', () => {
  const draft = new Draft();
  draft.bring('box', [ours('sol')]);
  draft.bring('file', [entry('el papa', 'Roma'), entry('sol', 'Astro')]);
  draft.bring('box', [ours('sol'), entry('la papa', 'Patata')]);
  draft.bring('other file', [entry('el sol', 'Nota')]);
  expect(draft.entries).toEqual([
    entry('sol', 'Astro / Nota'),
    entry('la papa', 'Patata'),
    entry('el papa', 'Roma'),
  ]);
  draft.remove('papa (f)');
  draft.remove('sol');
  expect(draft.entries).toEqual([entry('el papa', 'Roma')]);
});

test('changes by hand outlast another reading', () => {
  const draft = new Draft();
  draft.bring('box', [entry('sol'), entry('mar')]);
  draft.change('sol', { clue: 'Astro' });
  draft.remove('mar');
  draft.bring('box', [entry('pan'), entry('el sol'), entry('mar')]);
  expect(draft.entries).toEqual([entry('pan'), entry('el sol', 'Astro')]);
});

test('a mended clue follows its word while a typo is mended, key by key', () => {
  const draft = new Draft();
  const type = (...words) =>
    words.forEach((word) => draft.bring('box', [entry('pan'), ...(word ? [ours(word)] : [])]));
  type('girafa');
  draft.change('girafa', { clue: 'Cuello largo' });
  type('giraf', 'gir', 'gi', '', 'ji', 'jir', 'jira', 'jiraf', 'jirafa');
  expect(draft.entries[1]).toEqual(entry('jirafa', 'Cuello largo'));
  type('', 'me', 'mesa');
  expect(draft.entries[1]).toEqual(entry('mesa', 'Definición de mesa'));
});

test('the later of two changes to a clue stands, and another source’s joins it', () => {
  const draft = new Draft();
  draft.bring('box', [entry('sol', 'Astor')]);
  draft.change('sol', { clue: 'Astro' });
  draft.bring('file', [entry('sol', 'Nota')]);
  expect(draft.entries).toEqual([entry('sol', 'Astro / Nota')]);
  draft.bring('box', [entry('sol', 'Estrella')]);
  expect(draft.entries).toEqual([entry('sol', 'Estrella / Nota')]);
});

test('a word that is rewritten does not keep the definition of the other', () => {
  const draft = new Draft();
  draft.bring('box', [ours('baca')]);
  draft.change('baca', { written: 'vaca' });
  expect(draft.entries).toEqual([entry('vaca')]);
});

test('a word removed from a saved list can be written again, and the others keep their ids', () => {
  const draft = new Draft();
  draft.startFrom([entry('sol', 'Nota'), { id: 'a', ...entry('mal') }]);
  draft.remove('sol');
  draft.change('mal', { written: 'mar' });
  draft.bring('box', [entry('sol', 'Astro')]);
  expect(draft.entries).toEqual([{ id: 'a', ...entry('mar') }, entry('sol', 'Astro')]);
});

test('a long clue is cut between words, unless a merge left it so', () => {
  const draft = new Draft();
  const merged = entry('mar', `${'a'.repeat(100)} / ${'b'.repeat(100)}`);
  draft.startFrom([merged]);
  draft.bring('box', [entry('sol', 'palabra '.repeat(30))]);
  draft.shortenClues();
  expect(draft.entries).toEqual([merged, entry('sol', `${'palabra '.repeat(19).trim()}…`)]);
  expect(draft.entries.some(draft.problemOf)).toBe(false);
});
