import { FAME } from '../../src/core/words/coach-lists';
import { fold, normalize } from '../../src/core/words/letters';
import { WORD_LENGTHS, type Lexicon } from '../../src/core/words/lexicon';
import { readSenses } from './files';
import { spokenWords } from './frequency';

/** The word that a spelling is, or is an inflection of. None for a name or a foreign word. */
function ownForm(spelling: string, lexicon: Lexicon): string | undefined {
  const [likeliest] = lexicon.lookUp(spelling);
  const form = likeliest?.entries[0]?.word ?? likeliest?.dictionaryForms[0];
  return form ?? lexicon.verbWithPronoun(fold(spelling)) ?? undefined;
}

export interface Coverage {
  /** How many of the words are Spanish and fit to define. */
  total: number;
  /** The dictionary form of each of them that has no entry. */
  missing: string[];
}

function coverageOf(spellings: readonly string[], lexicon: Lexicon, most = Infinity): Coverage {
  const forms = spellings
    .filter((spelling) => !lexicon.isOffensive(fold(spelling)))
    .flatMap((spelling) => ownForm(spelling, lexicon) ?? [])
    .slice(0, most);
  return { total: forms.length, missing: forms.filter((form) => !lexicon.entry(form)) };
}

/** Of the first `count` Spanish words of the subtitle list. */
export const spokenCoverage = (count: number, lexicon: Lexicon): Coverage =>
  coverageOf(spokenWords(), lexicon, count);

/** Of the words in definitions. A capital after the start of one marks a name, and «» a mere example. */
export function definitionCoverage(lexicon: Lexicon): Coverage {
  const words = readSenses().flatMap(
    ({ definition }) => definition.replace(/«.*?»/g, '').match(/^\p{L}+|(?<!\p{L})\p{Ll}+/gu) ?? [],
  );
  return coverageOf([...new Set(words.map(normalize))], lexicon);
}

/** Of the words that the coach recommends: everyday dictionary forms, and common words. */
export function coachCoverage(lexicon: Lexicon): Coverage {
  const words = WORD_LENGTHS.map((length) => lexicon.coachLists(length)).flatMap((lists) => [
    ...lists.forms.filter(({ fame }) => fame === FAME.everyday).map(({ word }) => word),
    ...lists.common(),
  ]);
  const missing = words.filter((word) => lexicon.lookUp(word).every(({ entries }) => !entries[0]));
  return { total: new Set(words).size, missing: [...new Set(missing)] };
}
