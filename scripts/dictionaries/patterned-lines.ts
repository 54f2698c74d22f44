import { groupBy } from '../../src/core/values/group-by';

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
