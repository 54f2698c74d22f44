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
  ['ando', 'iendo', 'yendo', 'endo'].map((ending) => fold(verb).slice(0, -2) + ending);

export function formOf(word: string, lexicon: Lexicon): Form {
  const [headword = word] = lexicon.dictionaryForms(word);
  const entry = lexicon.entry(headword);
  if (!entry) {
    const isVerb =
      /[aeií]r$/.test(headword) &&
      (gerundsOf(headword).some((gerund) => lexicon.accepts(gerund)) || /(ir|ír)$/.test(headword));
    return { word, headword, kind: isVerb ? 'verb' : 'other' };
  }
  if (entry.partOfSpeech === 'verbo') return { word, headword: withoutSe(entry), kind: 'verb' };
  return { word, headword, kind: entry.partOfSpeech === 'adjetivo' ? 'adjective' : 'other' };
}
