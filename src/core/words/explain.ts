import { isPhrase, type Entry } from './entry';
import { fold } from './letters';
import type { Lexicon } from './lexicon';
import { linked, type Found, type LinkedEntry, type Way } from './linked-entry';
import { isPronoun } from './pronouns';
import type { VerbReading } from './verb-forms';

/** One way to write a word. */
export interface Explanation<Shown = LinkedEntry> {
  word: string;
  entries: Shown[];
  /** The words that it is a form of, and that have no entry. */
  undefinedForms: string[];
}

/** What may stand before a verb and change nothing of what it is. */
const SUBJECT = /^(?:(?:yo|t[uú]|vos|[eé]l|ella|usted(?:es)?|[nv]osotr[oa]s|ell[oa]s|que|no|ya) )+/;

/** A spelling that is a form of an entry says which, if the entry's tables have it. */
export function foundAs(spelling: string, entry: Entry, lexicon: Lexicon): Found {
  if (spelling === entry.word || `${spelling}se` === entry.word) return { entry, way: null };
  const reading = lexicon
    .verbReadings(spelling)
    .find((one) => one.spelling === spelling && one.verb === entry.word);
  return { entry, way: reading ? { by: 'verb', ...reading } : { by: 'form', spelling } };
}

/** Tildes that were typed choose among the readings, if any has them. */
function asVerbs(text: string, lexicon: Lexicon): Explanation<Found>[] {
  const all = lexicon.verbReadings(text);
  const exact = text === fold(text) ? [] : all.filter(({ spelling }) => spelling === text);
  const readings = exact.length > 0 ? exact : all;
  const found = (reading: VerbReading): Found[] => {
    const entry = lexicon.entry(reading.verb);
    return entry ? [{ entry, way: { by: 'verb', ...reading } }] : [];
  };
  return [...new Set(readings.map(({ spelling }) => spelling))].map((word) => ({
    word,
    entries: readings.filter(({ spelling }) => spelling === word).flatMap(found),
    undefinedForms: [],
  }));
}

/** A set phrase with its verb conjugated: «te echo de menos», «se ha dado cuenta». */
function asConjugatedPhrase(text: string, lexicon: Lexicon): Explanation<Found>[] {
  const words = text.split(' ');
  const way: Way = { by: 'form', spelling: text };
  const entries = words.slice(1).flatMap((_, at) => {
    const [start, rest] = [words.slice(0, at + 1), words.slice(at + 1).join(' ')];
    const verbs = lexicon.verbReadings(start.join(' ')).map(({ verb }) => verb.replace(/se$/, ''));
    const endings = isPronoun(words[0] ?? '') ? ['se', ''] : ['', 'se'];
    return [...new Set(verbs)]
      .flatMap((verb) => endings.flatMap((se) => lexicon.lookUp(`${verb}${se} ${rest}`)))
      .flatMap((phrase) => phrase.entries.map((entry) => ({ entry, way })));
  });
  return entries.length > 0 ? [{ word: text, entries, undefinedForms: [] }] : [];
}

/** Each way to write a word or a phrase, the likeliest first. None if it is neither. */
export function findSpellings(text: string, lexicon: Lexicon): Explanation<Found>[] {
  const known = lexicon.lookUp(text).map(({ word, dictionaryForms, entries }) => ({
    word,
    entries: entries.map((entry) => foundAs(word, entry, lexicon)),
    undefinedForms: dictionaryForms.filter((form) => form !== word && !lexicon.entry(form)),
  }));
  const isDefined = known.some(({ entries }) => entries.length > 0);
  if (isPhrase(text)) {
    const verb = text.replace(SUBJECT, '');
    return isDefined ? known : [...asConjugatedPhrase(verb, lexicon), ...asVerbs(verb, lexicon)];
  }
  // «Tómate» is a verb with a pronoun, and «tomate» is not.
  const withPronouns = asVerbs(text, lexicon).filter(
    ({ word }) =>
      !known.some((one) => one.word === word && one.entries.length > 0) &&
      (!isDefined || (word === text && text !== fold(text))),
  );
  const others = known.filter(({ word }) => !withPronouns.some((one) => one.word === word));
  const all = [...withPronouns, ...others];
  const untabled = all.length === 0 ? lexicon.verbWithPronoun(fold(text)) : null;
  return untabled ? [{ word: text, entries: [], undefinedForms: [untabled] }] : all;
}

export const explain = (text: string, lexicon: Lexicon): Explanation[] =>
  findSpellings(text, lexicon).map((explanation) => ({
    ...explanation,
    entries: explanation.entries.map((found) => linked(found, lexicon)),
  }));
