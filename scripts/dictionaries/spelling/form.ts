import { withoutSe } from '../../../src/core/words/entry';
import { fold } from '../../../src/core/words/letters';
import type { Lexicon } from '../../../src/core/words/lexicon';

/** A spelling, as a form of its likeliest dictionary form. */
export interface Form {
  word: string;
  /** A verb's has no «se». */
  headword: string;
  /** The glossary tells adjectives; beyond it, only verbs can be told from the rest. */
  kind: 'verb' | 'adjective' | 'other';
}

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
  if (can('verbo') && word !== `${headword}es`) {
    return { word, headword: withoutSe({ word: headword, partOfSpeech: 'verbo' }), kind: 'verb' };
  }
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
