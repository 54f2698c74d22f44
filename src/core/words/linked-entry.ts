import type { Entry, Sense } from './entry';
import { normalize, SPELLED_WORD } from './letters';
import type { Lexicon } from './lexicon';
import type { VerbReading } from './verb-forms';

/** A piece of a sentence, and the word to look up if it leads anywhere. */
export interface Span {
  text: string;
  leadsTo?: string;
}

export interface LinkedSense extends Sense {
  definitionSpans: Span[];
  exampleSpans: Span[];
}

/** How a search came to an entry, when it was not by its word. */
export type Way =
  | { by: 'form'; spelling: string }
  | ({ by: 'verb' } & VerbReading)
  | { by: 'english'; text: string }
  | { by: 'sound' };

export interface LinkedEntry extends Entry {
  senses: LinkedSense[];
  way: Way | null;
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

/** An entry, and how it was found. Its sentences are linked only if it comes to be shown. */
export interface Found {
  entry: Entry;
  way: Way | null;
}

export const linked = ({ entry, way }: Found, lexicon: Lexicon): LinkedEntry => ({
  ...entry,
  way,
  senses: entry.senses.map((sense) => ({
    ...sense,
    definitionSpans: spansOf(sense.definition, entry.word, lexicon),
    exampleSpans: spansOf(sense.example, entry.word, lexicon),
  })),
});
