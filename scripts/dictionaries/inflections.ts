import { changeTo } from '../../src/core/words/changes';
import type { Glossary } from './files';
import { groupBy } from './group-by';
import type { Readings } from './readings';

/** Lines of some changes, a tab, and the words that all of them apply to. */
export function patternedLines(changesByWord: [word: string, changes: string[]][]): string[] {
  return [...groupBy(changesByWord, ([, changes]) => changes.join(' '))]
    .map(
      ([changes, group]) =>
        `${changes}\t${group
          .map(([word]) => word)
          .sort()
          .join(' ')}`,
    )
    .sort();
}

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
