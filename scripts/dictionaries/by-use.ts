import { groupBy } from '../../src/core/values/group-by';
import { WORD_LEVELS } from '../../src/core/words/entry';
import type { Glossary } from './files';
import { spokenWords } from './frequency';
import type { Readings } from './readings';

const BEFORE_A_NOUN =
  /^(el|la|los|las|una?|un[oa]s|del?|al|[mts][iu]s?|es[et]?[ae]s?|cada|much[oa]s?)$/i;

/** A word that the glossary's sentences use once is taken to be about this far down the list. */
const RANK_OF_ONE_USE = 12_000;

/** The entries that a spelling may be a form of. */
type EntriesOf = (spelling: string) => string[];

/** How often other entries' sentences use a word, where it can be no other, no name and no phrase. */
function sureUses(glossary: Glossary, entriesOf: EntriesOf): (word: string) => number {
  const isNoun = (word: string) => glossary.get(word)?.[0]?.partOfSpeech === 'sustantivo';
  const uses = [...glossary.values()].flat().flatMap(({ word: own, definition, example }) => {
    const spellings = `${definition} ${example}`.match(/\p{L}+/gu) ?? [];
    return spellings.flatMap((spelling, at) => {
      if (glossary.has(`${spellings[at - 1]?.toLowerCase() ?? ''} ${spelling}`)) return [];
      const words = entriesOf(spelling);
      const followsArticle = BEFORE_A_NOUN.test(spellings[at - 1] ?? '');
      const sure =
        words.length === 1 ? words : words.filter((word) => followsArticle && isNoun(word));
      return sure.filter((word) => word !== own);
    });
  });
  const byWord = groupBy(uses, (word) => word);
  return (word) => byWord.get(word)?.length ?? 0;
}

/**
 * Every entry, the most used first. A word's use is that of all its forms in the subtitle list,
 * where the form of rank r counts 1/r. Those that the list lacks follow, the easiest first.
 */
export function byUse(glossary: Glossary, readings: Readings): string[] {
  const senseOf = (word: string) => glossary.get(word)?.[0];
  const levelOf = (word: string) =>
    WORD_LEVELS.findIndex((level) => level === senseOf(word)?.level);
  const entriesOf: EntriesOf = (spelling) =>
    (readings.get(spelling)?.forms.map(({ word }) => word) ?? [spelling]).filter(senseOf);

  const use = new Map<string, number>();
  spokenWords().forEach((spelling, rank) => {
    // Of the words that share a form, the easiest takes it: «haz» counts for «hacer».
    const [owner] = entriesOf(spelling).sort((a, b) => levelOf(a) - levelOf(b));
    if (owner) use.set(owner, (use.get(owner) ?? 0) + 1 / (rank + 1));
  });

  // The list cannot tell the raisin «pasa» from the verb, «marta» from the name, or «supuesto»
  // from «por supuesto». Such a word keeps only as much of its use as the glossary's own sentences bear out.
  const usesOf = sureUses(glossary, entriesOf);
  const inPhrases = new Set([...glossary.keys()].map((word) => /^\S+ (\S+)$/.exec(word)?.[1]));
  for (const [word, counted] of use) {
    const isShared = senseOf(word)?.partOfSpeech === 'sustantivo' && entriesOf(word).length > 1;
    const level = senseOf(word)?.level;
    const isDoubtful = level === 'avanzado' || (level === 'medio' && inPhrases.has(word));
    if (!isShared && !isDoubtful) continue;
    use.set(word, Math.min(counted, (usesOf(word) + 0.5) / RANK_OF_ONE_USE));
  }
  return [...glossary.keys()]
    .sort()
    .sort((a, b) => (use.get(b) ?? 0) - (use.get(a) ?? 0) || levelOf(a) - levelOf(b));
}
