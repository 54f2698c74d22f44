import { expect, test } from 'vitest';
import { areOfThisList } from '../../../src/core/lists/standing';

const entriesOf = (words) => words.split(' ').map((word) => ({ word, written: word, clue: '' }));
const roundOf = (listed, played) => ({
  entries: entriesOf(listed),
  results: entriesOf(played).map((entry) => ({ ...entry, result: 'found' })),
  open: [],
});

test('a round under way outlasts the one word of a round that was dropped', () => {
  const listed = 'gato vaca oveja cabra';
  expect(areOfThisList([roundOf(listed, 'perro'), roundOf(listed, 'gato vaca')])).toBe(true);
  expect(areOfThisList([roundOf(listed, 'perro'), roundOf(listed, 'gato mesa')])).toBe(false);
});
