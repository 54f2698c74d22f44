import * as v from 'valibot';
import { integerIn, textUpTo } from '../values/schema-parts';
import type { Entry } from './entry';
import { fold, normalize, SPELLED_WORD } from './letters';
import type { Lexicon } from './lexicon';
import { WordChoiceSchema } from './word-choice';

export const LONGEST_SEARCH = 60;
/** Every key draws them anew, so a search starts with about as many as a window shows. */
export const ENTRIES_WHILE_TYPING = 5;
const MOST_OFFERS = 6;

/** A search or, with no text, a page of the words of a level and topic. */
export const ConsultationSchema = v.object({
  text: textUpTo(LONGEST_SEARCH),
  ...WordChoiceSchema.entries,
  limit: integerIn({ min: 1, max: 10_000 }),
});
export type Consultation = v.InferOutput<typeof ConsultationSchema>;

/** A piece of a sentence, and the word to look up if it leads anywhere. */
export interface Span {
  text: string;
  leadsTo?: string;
}

export interface LinkedEntry extends Entry {
  /** The form by which it was found, when that is not the word itself. */
  foundAs: string | null;
  definitionSpans: Span[];
  exampleSpans: Span[];
}

/** One way to write a word. */
export interface Explanation {
  word: string;
  entries: LinkedEntry[];
  /** The words that it is a form of, and that have no entry. */
  undefinedForms: string[];
}

export interface Findings {
  entries: LinkedEntry[];
  hasMore: boolean;
  /** When browsing, how many there are in all. */
  total: number | null;
  /** The word as it was understood; null if the text is no single word. */
  word: string | null;
  /** Its spellings that are good Spanish, but that reach no entry. */
  undefinedWords: Explanation[];
  /** What may have been meant, for a word that is not known. */
  offers: string[];
}

/** «de», «la», «que»: as links they would bury the words worth following. */
const isFiller = ({ word, topic }: Entry) => topic === 'gramática' && word.length <= 3;

function spansOf(sentence: string, own: string, lexicon: Lexicon): Span[] {
  return (sentence.match(/\p{L}+|\P{L}+/gu) ?? []).map((text) => {
    const word = normalize(text);
    const entry = SPELLED_WORD.test(word) ? lexicon.meaning(word) : null;
    const isOwn = word === own || (entry && lexicon.dictionaryForms(word).includes(own));
    return entry && !isOwn && !isFiller(entry) ? { text, leadsTo: word } : { text };
  });
}

const linked = (entry: Entry, spelling: string, lexicon: Lexicon): LinkedEntry => ({
  ...entry,
  foundAs: spelling === entry.word ? null : spelling,
  definitionSpans: spansOf(entry.definition, entry.word, lexicon),
  exampleSpans: spansOf(entry.example, entry.word, lexicon),
});

/** Each way to write a word, the likeliest first, with its entries. None if it is no word. */
export function explain(word: string, lexicon: Lexicon): Explanation[] {
  const known = lexicon.lookUp(word);
  const verb = known.length === 0 ? lexicon.verbWithPronoun(fold(word)) : null;
  const spellings = verb
    ? [{ word, dictionaryForms: [verb], entries: [lexicon.entry(verb) ?? []].flat() }]
    : known;
  return spellings.map(({ word, dictionaryForms, entries }) => ({
    word,
    entries: entries.map((entry) => linked(entry, word, lexicon)),
    undefinedForms: dictionaryForms.filter((form) => form !== word && !lexicon.entry(form)),
  }));
}

/** As people type or paste one: «¿Qué?», «el agua», «camiòn». */
function wordIn(text: string): string | null {
  const word = normalize(text.normalize('NFD').replaceAll('\u0300', '\u0301'))
    .replace(/\p{Cf}|^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '')
    .replace(/^(?:el|la|los|las|una?)\s+/, '');
  return SPELLED_WORD.test(word) ? word : null;
}

function browse({ level, topic, limit }: Consultation, lexicon: Lexicon) {
  const all = lexicon.entries({ level, topic });
  const page = all.slice(0, limit).flatMap(({ word }) => lexicon.entry(word) ?? []);
  return {
    entries: page.map((entry) => linked(entry, entry.word, lexicon)),
    hasMore: all.length > limit,
    total: all.length,
  };
}

export function consult(consultation: Consultation, lexicon: Lexicon): Findings {
  const { text, limit } = consultation;
  const word = wordIn(text);
  const none = { entries: [], hasMore: false, total: null, word, undefinedWords: [], offers: [] };
  if (text.trim() === '') return { ...none, ...browse(consultation, lexicon) };
  if (word === null) return none;

  const explanations = explain(word, lexicon);
  const own = explanations.flatMap(({ entries }) => entries);
  const starting = lexicon
    .search(word, limit + 1)
    .filter(({ entry }) => !own.some((known) => known.word === entry.word))
    .map(({ entry, spelling }) => linked(entry, spelling, lexicon));
  const entries = [...own, ...starting].filter(
    (entry, index, all) => all.findIndex((other) => other.word === entry.word) === index,
  );
  // A word half typed is not misspelt, unless it sounds like another.
  const offers =
    entries.length > 0 ? lexicon.soundAlikes(fold(word)) : lexicon.nearMisses(fold(word));
  return {
    ...none,
    entries: entries.slice(0, limit),
    hasMore: entries.length > limit,
    undefinedWords: own.length === 0 ? explanations : [],
    offers: own.length === 0 ? offers.slice(0, MOST_OFFERS) : [],
  };
}
