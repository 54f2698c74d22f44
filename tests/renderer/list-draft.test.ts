import { expect, test } from 'vitest';
import { Draft } from '../../src/renderer/screens/lists/draft';

const entry = (written, clue = '') => ({ written, clue });

test('changes by hand outlast another reading', () => {
  const draft = new Draft();
  draft.bring([entry('sol'), entry('mar')]);
  draft.change('sol', { clue: 'Astro' });
  draft.change('mar', null);
  draft.bring([entry('pan'), entry('el sol'), entry('mar')]);
  expect(draft.entries).toEqual([entry('pan'), entry('el sol', 'Astro')]);
});

test('a word removed from a saved list can be written again', () => {
  const draft = new Draft();
  draft.startFrom([entry('sol', 'Nota'), entry('mar')]);
  draft.change('sol', null);
  draft.bring([entry('so')]);
  draft.bring([entry('sol', 'Astro')]);
  expect(draft.entries).toEqual([entry('mar'), entry('sol', 'Astro')]);
});

test('a long clue is cut between words', () => {
  const draft = new Draft();
  draft.bring([entry('sol', 'palabra '.repeat(30))]);
  draft.shortenClues();
  expect(draft.entries[0].clue).toBe(`${'palabra '.repeat(19).trim()}…`);
});
