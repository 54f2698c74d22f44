import { fold } from '../../src/core/words/letters';
import type { DictionaryForm, Reading } from '../../src/core/words/reading';
import { dictionaryForms } from './dictionary-forms';
import type { Glossary } from './files';
import { ALL_DEPTHS, frequencyRanks, KNOWN_DEPTHS, useAt } from './frequency';
import { membersOf } from './spell-checker';
import type { Vocabulary } from './vocabulary';

/** From the most reliable source to the least: each speaks only of what those before it lack. */
function spellingsFrom(sources: string[][]): Map<string, Set<string>> {
  const byWord = new Map<string, Set<string>>();
  for (const source of sources) {
    const settled = new Set(byWord.keys());
    for (const spelling of source) {
      const word = fold(spelling);
      if (!settled.has(word))
        byWord.set(word, (byWord.get(word) ?? new Set<string>()).add(spelling));
    }
  }
  return byWord;
}

/** Subtitles often drop tildes, so «numero» ranks for «número» as well as for itself. */
const TILDE_DROPPED_BELOW = 3;

/** Returns how to read a folded word: its spellings, the most used first, and their forms. */
export function readingsFrom(
  vocabulary: Vocabulary,
  entries: Glossary,
): (word: string) => Reading[] {
  const [ranks, knownRanks] = [frequencyRanks(ALL_DEPTHS), frequencyRanks(KNOWN_DEPTHS)];
  const forms = dictionaryForms(vocabulary, entries);
  const spellings = spellingsFrom([
    [...entries.keys(), ...[...vocabulary.families, ...vocabulary.tabled].flatMap(membersOf)],
    [...forms.keys()],
    [...ranks.keys()].filter((spelling) => spelling !== fold(spelling)),
  ]);
  const rankOf = (spelling: string) =>
    ranks.get(spelling) ?? ranks.size + Number(!entries.has(spelling));

  /** Its own sense, then defined words, nouns before verbs, and the most used. */
  const formsOf = (spelling: string): DictionaryForm[] => {
    const precedence = ({ word, isVerb }: DictionaryForm) =>
      word === spelling ? 0 : 1 + 2 * Number(!entries.has(word)) + Number(isVerb);
    const isPronominal = ({ word, isVerb }: DictionaryForm) => isVerb && word.endsWith('se');
    const isPlural = ({ word }: DictionaryForm) => spelling === `${word}s`;
    // Beside a defined word, an obscure one is noise: «brujas» need not lead to «brujir».
    const all = forms.get(spelling) ?? [];
    const isWorthNaming = ({ word, isVerb }: DictionaryForm) =>
      word === spelling || entries.has(word) || (isVerb && ranks.has(word));
    if (all.length < 2) return all;
    return (all.some(({ word }) => entries.has(word)) ? all.filter(isWorthNaming) : all).sort(
      (a, b) =>
        precedence(a) - precedence(b) ||
        Number(isPronominal(a)) - Number(isPronominal(b)) ||
        Number(isPlural(b)) - Number(isPlural(a)) ||
        rankOf(a.word) - rankOf(b.word),
    );
  };
  const bestRankOfForms = ({ forms }: Reading) =>
    Math.min(ranks.size + 1, ...forms.map(({ word }) => rankOf(word)));

  return (word) => {
    const readings = [...(spellings.get(word) ?? [word])]
      .sort()
      .map((spelling) => ({
        spelling,
        // Without a source that spells it, a frequent word is a name or an English one.
        use: forms.has(spelling) ? useAt(knownRanks.get(spelling)) : 0,
        forms: formsOf(spelling),
      }))
      .sort(
        (a, b) =>
          rankOf(a.spelling) - rankOf(b.spelling) || bestRankOfForms(a) - bestRankOfForms(b),
      );
    const most = readings[0]?.use ?? 0;
    const isMisspelt = ({ spelling, use }: Reading) =>
      spelling === word && !entries.has(word) && use <= most - TILDE_DROPPED_BELOW;
    return readings.map((reading) => (isMisspelt(reading) ? { ...reading, use: 0 } : reading));
  };
}

/** Every accepted spelling, and how it is read. */
export type Readings = ReadonlyMap<string, Reading>;
