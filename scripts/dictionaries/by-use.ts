import { WORD_LEVELS } from '../../src/core/words/entry';
import type { Glossary } from './files';
import { spokenWords } from './frequency';
import type { Readings } from './readings';

/**
 * Every entry, the most used first. A word's use is that of all its forms in the subtitle list,
 * where the form of rank r counts 1/r. Those that the list lacks follow, the easiest first.
 */
export function byUse(glossary: Glossary, readings: Readings): string[] {
  const use = new Map<string, number>();
  const spoken = spokenWords();
  const ranks = new Map(spoken.map((spelling, rank) => [spelling, rank + 1]));
  const levelOf = (word: string) =>
    WORD_LEVELS.findIndex((level) => level === glossary.get(word)?.[0]?.level);

  for (const [spelling, rank] of ranks) {
    const words = readings.get(spelling)?.forms.map(({ word }) => word) ?? [spelling];
    // Of the words that share a form, the easiest takes it: «haz» counts for «hacer».
    const [owner] = words
      .filter((word) => glossary.has(word))
      .sort((a, b) => levelOf(a) - levelOf(b));
    if (owner) use.set(owner, (use.get(owner) ?? 0) + 1 / rank);
  }
  return [...glossary.keys()]
    .sort()
    .sort((a, b) => (use.get(b) ?? 0) - (use.get(a) ?? 0) || levelOf(a) - levelOf(b));
}
