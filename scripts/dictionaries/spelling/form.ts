import { withoutSe } from '../../../src/core/words/entry';
import { fold } from '../../../src/core/words/letters';
import type { Lexicon } from '../../../src/core/words/lexicon';

/** A spelling, as a form of its likeliest dictionary form. */
export interface Form {
  word: string;
  /** A verb's has no «se». */
  headword: string;
  /** The glossary tells adjectives and invariable words; beyond it, only verbs can be told from the rest. */
  kind: 'verb' | 'adjective' | 'invariable' | 'other';
}

const INVARIABLE = ['adverbio', 'preposición', 'conjunción'];

const gerundsOf = (verb: string) =>
  (verb.endsWith('ar') ? ['ando'] : ['iendo', 'yendo', 'endo']).map(
    (ending) => fold(verb).slice(0, -2) + ending,
  );

export function formOf(word: string, lexicon: Lexicon): Form {
  const [headword = word] = lexicon.dictionaryForms(word);
  const entry = lexicon.entry(headword);
  if (!entry) {
    const isVerb =
      /^[^áéóú]+[aeií]r$/.test(headword) &&
      gerundsOf(headword).some((gerund) => lexicon.accepts(gerund));
    return { word, headword, kind: isVerb ? 'verb' : 'other' };
  }
  const can = (part: string) => entry.senses.some(({ partOfSpeech }) => partOfSpeech === part);
  // «Saberes» is a noun's plural, and «generares» a verb's form.
  const isPlural = word === `${headword}es` && (can('sustantivo') || !headword.endsWith('ar'));
  if (can('verbo') && !isPlural) {
    return { word, headword: withoutSe({ word: headword, partOfSpeech: 'verbo' }), kind: 'verb' };
  }
  const isInvariable = entry.senses.every(({ partOfSpeech }) => INVARIABLE.includes(partOfSpeech));
  if (isInvariable) return { word, headword, kind: 'invariable' };
  return { word, headword, kind: can('adjetivo') ? 'adjective' : 'other' };
}

/** A participle that has an entry of its own, as its verb's form: «protegido», of «proteger». */
export function participleForm({ word }: Form, lexicon: Lexicon): Form | null {
  const verb = lexicon
    .verbReadings(word)
    .find(({ places }) => places.some(({ tense }) => tense === 'participio'))?.verb;
  if (!verb) return null;
  return { word, headword: withoutSe({ word: verb, partOfSpeech: 'verbo' }), kind: 'verb' };
}
