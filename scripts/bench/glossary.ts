import { isPhrase, REGIONS, withoutSe, type GlossaryEntry } from '../../src/core/words/entry';
import { WORD_LENGTHS } from '../../src/core/words/lexicon';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { coachCoverage, definitionCoverage, spokenCoverage } from '../dictionaries/coverage';
import { readAllSecrets, readGlossary } from '../dictionaries/files';
import { SpellChecker } from '../dictionaries/spell-checker';
import { conjugateAll } from '../dictionaries/verbs/tables';
import { fromRoot } from '../paths';

const lexicon = new Dictionaries(fromRoot('dictionaries'));
const glossary = readGlossary();
const verbs = conjugateAll(glossary, new SpellChecker());
const entriesWith = (isOne: (sense: GlossaryEntry) => boolean) =>
  [...glossary.values()].filter((senses) => senses.some(isOne)).length;

const coverages = {
  first5000: spokenCoverage(5000, lexicon),
  first20000: spokenCoverage(20_000, lexicon),
  inDefinitions: definitionCoverage(lexicon),
  recommended: coachCoverage(lexicon),
};

const figures = {
  acceptedGuesses: WORD_LENGTHS.flatMap((length) => lexicon.accepted(length)).length,
  entries: glossary.size,
  senses: [...glossary.values()].flat().length,
  secrets: readAllSecrets().length,
  phrases: entriesWith(({ word }) => isPhrase(word)),
  pronominalVerbs: entriesWith((sense) => withoutSe(sense) !== sense.word),
  regional: entriesWith(({ labels }) => REGIONS.some((region) => labels.includes(region))),
  withFamily: entriesWith(({ word }) => lexicon.family(word).length > 0),
  verbs: verbs.length,
  verbsRead: verbs.filter(({ isRead }) => isRead).length,
  ...Object.fromEntries(
    Object.entries(coverages).map(([name, { total, missing }]) => [
      name,
      `${total - missing.length} of ${total}`,
    ]),
  ),
};
console.table(figures);
console.log(JSON.stringify(figures));
