import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hardModeBreaches, knowledgeOf } from '../../../src/core/tiles/knowledge';
import { fitsRows, scoreRows } from '../../../src/core/tiles/scoring';
import { patternOf } from '../../../src/core/solver/patterns';
import { positionAfter, startingPosition } from '../../../src/core/solver/position';
import { WordTable } from '../../../src/core/solver/word-table';
import { wordLists } from './arbitraries';

test('a position in hard mode keeps the words that the rules of the game keep', () => {
  fc.assert(
    fc.property(wordLists(60), fc.integer({ min: 1, max: 3 }), (words, turns) => {
      const table = new WordTable(words);
      const ids = words.map((_, id) => id);
      const rows = scoreRows(words[0], words.slice(1, 1 + turns));
      const { allowed, candidates } = rows.reduce(
        (position, { word, marks }) => positionAfter(table, position, word, patternOf(marks)),
        startingPosition(ids, ids, true),
      );
      const known = knowledgeOf(rows);
      expect(allowed).toEqual(ids.filter((id) => hardModeBreaches(known, words[id]).length === 0));
      expect(candidates).toEqual(ids.filter((id) => fitsRows(words[id], rows)));
    }),
    { seed: 3, numRuns: 300 },
  );
});
