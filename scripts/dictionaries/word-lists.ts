import { isPhrase, writeSyllables } from '../../src/core/words/entry';
import { fold } from '../../src/core/words/letters';
import { WORD_LENGTHS } from '../../src/core/words/lexicon';
import { buildIndex } from '../../src/core/words/word-index';
import { indexBytes, INDEXES } from '../../src/main/dictionaries/index-file';
import { asText, readAllSecrets, readGlossary, readOffensive } from './files';
import { byUse } from './by-use';
import { familyLines } from './families';
import { inflectionLines } from './inflections';
import { COMMON_DEPTHS, frequencyRanks } from './frequency';
import { readingsFrom } from './readings';
import { syllablesOf } from './syllables';
import { membersOf } from './spell-checker';
import { conjugationLines, requireRead } from './verbs/tables';
import { readAsPronouns } from './verbs/with-pronouns';
import { readVocabulary, type Vocabulary } from './vocabulary';

function commonWords({ accepted, families, tabled }: Vocabulary, defined: string[]): string[] {
  // The plain list alone would let in names and English words that happen to be rare Spanish ones.
  const spelled = new Set([...[...families, ...tabled].flatMap(membersOf), ...defined]);
  const offensive = readOffensive();
  const frequent = [...frequencyRanks(COMMON_DEPTHS).keys()].filter((word) => spelled.has(word));
  return [...new Set([...frequent, ...readAllSecrets()].map(fold))].filter(
    (word) => accepted.has(word) && !offensive.has(word),
  );
}

/**
 * The generated lists by file name, and the index before it is zipped. Sorting is by code unit,
 * the same on every machine.
 */
export function buildWordLists(): { lists: Map<string, string>; indexes: Map<string, Buffer> } {
  const entries = readGlossary();
  const vocabulary = readVocabulary(entries);
  requireRead(vocabulary.verbs);
  const readingsOf = readingsFrom(vocabulary, entries);
  for (const word of readAsPronouns(vocabulary, entries, readingsOf))
    vocabulary.accepted.delete(word);
  const defined = [...entries.keys()].filter((word) => !isPhrase(word)).sort();
  const accepted = [...vocabulary.accepted].sort();
  // The coach and the computer play common words, and a player may ask what they mean.
  const reachesEntry = (word: string) =>
    readingsOf(word).some(({ forms }) => forms.some((form) => entries.has(form.word)));
  const common = new Set(commonWords(vocabulary, defined).filter(reachesEntry));
  const offensive = readOffensive();
  const indexed = accepted.map((word) => ({
    word,
    common: common.has(word),
    offensive: offensive.has(word),
    readings: readingsOf(word),
  }));
  const readings = new Map(
    indexed.flatMap(({ readings }) => readings.map((reading) => [reading.spelling, reading])),
  );
  return {
    lists: new Map([
      ...WORD_LENGTHS.map((length): [string, string] => [
        `words-${length}.txt`,
        asText(accepted.filter((word) => word.length === length)),
      ]),
      ['common.txt', asText([...common])],
      ['by-use.txt', asText(byUse(entries, readings))],
      ['inflections.txt', asText(inflectionLines(entries, readings))],
      ['conjugations.txt', asText(conjugationLines(vocabulary.verbs))],
      ['families.txt', asText(familyLines(entries, readings))],
      ['syllables.txt', asText(defined.map((word) => writeSyllables(syllablesOf(word))))],
    ]),
    indexes: new Map(
      INDEXES.map(({ file, longest }) => [
        file,
        indexBytes(buildIndex(indexed.filter(({ word }) => word.length <= longest))),
      ]),
    ),
  };
}
