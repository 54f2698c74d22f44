import { groupBy } from '../../src/core/values/group-by';
import { changeTo } from '../../src/core/words/changes';
import type { Glossary } from './files';
import { patternedLines } from './patterned-lines';
import type { Readings } from './readings';

/** The lines of inflections.txt: the index turned round, from each entry to its forms. */
export function inflectionLines(glossary: Glossary, readings: Readings): string[] {
  const pairs = [...readings.values()].flatMap(({ spelling, forms }) =>
    forms
      .filter(({ word }) => word !== spelling && glossary.has(word))
      .map(({ word }) => ({ word, change: changeTo(spelling, word) })),
  );
  return patternedLines(
    [...groupBy(pairs, ({ word }) => word)].map(([word, group]) => [
      word,
      group.map(({ change }) => change).sort(),
    ]),
  );
}
