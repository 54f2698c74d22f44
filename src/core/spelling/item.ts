import * as v from 'valibot';
import { GAP } from '../asking/gaps';
import type { Wanted } from '../asking/question';
import { CountSchema } from '../values/schema-parts';
import { normalize } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { UNKNOWN_SPELLING, WordSpellingSchema, type WordSpelling } from '../words/word-spelling';

const GapSchema = v.object({
  at: CountSchema,
  length: CountSchema,
  /** A kind of doubt, `tilde`, or `alikes` for what tells the word from those that sound like it. */
  kind: v.string(),
  rule: v.nullable(v.string()),
});

/** One word of a phrase, or the whole of anything that the dictionary studied. */
const PartSchema = v.object({
  word: v.string(),
  at: CountSchema,
  ...v.omit(WordSpellingSchema, ['sentences', 'meaning', 'isForm', 'alikes']).entries,
  /** Its own meaning is the one that it has in the item's sentence. */
  alikes: v.array(v.object({ word: v.string(), meaning: v.string() })),
});

/** A word to be spelt, with all that asking for it and explaining a miss need. */
export const ItemSchema = v.object({
  word: v.string(),
  sentence: v.nullable(v.string()),
  meaning: v.nullable(v.string()),
  isForm: v.boolean(),
  /** How the review asks for it, if its entry cannot. */
  reviewClue: v.nullable(v.string()),
  /** In order, and apart. */
  gaps: v.array(GapSchema),
  parts: v.array(PartSchema),
});

export type Gap = v.InferOutput<typeof GapSchema>;
export type Part = v.InferOutput<typeof PartSchema>;
export type Item = v.InferOutput<typeof ItemSchema>;

export interface Miss {
  item: Item;
  /** As it is shown, with any capitals. */
  word: string;
  typed: string;
}

const WORDS = /\p{L}+/gu;

type Speller = Pick<Lexicon, 'spellingOf'>;

function meaningsOf(senses: WordSpelling['alikes'], sentence: string | null): Part['alikes'] {
  return [...new Set(senses.map(({ word }) => word))].map((word) => {
    const own = senses.filter((sense) => sense.word === word);
    const meant = own.find(({ sentences }) => sentences.includes(sentence ?? ''));
    return { word, meaning: meant?.meaning ?? own.map(({ meaning }) => meaning).join(', o bien ') };
  });
}

export function partsOf(text: string, lexicon: Speller, sentence: string | null = null): Part[] {
  const words = [...text.matchAll(lexicon.spellingOf(text) ? /.+/g : /[^ -]+/g)];
  return words.map(({ 0: word, index: at }) => {
    const { notes, tilde, syllables, relative, also, rare, alikes } =
      lexicon.spellingOf(word) ?? UNKNOWN_SPELLING;
    return {
      word,
      at,
      notes,
      tilde,
      syllables,
      relative,
      also,
      rare,
      alikes: meaningsOf(alikes, sentence),
    };
  });
}

export const wantedOf = ({ word, parts }: Item): Wanted => ({
  answer: word,
  also: parts.flatMap(({ at, word: own, also }) =>
    also.map((other) => word.slice(0, at) + other + word.slice(at + own.length)),
  ),
});

/** A played word with the capitals that its list gives it: «Sevilla», «País Vasco». */
export function withCapitals(word: string, written: string): string {
  let left: string[] = written.normalize('NFC').match(WORDS) ?? [];
  return word.replace(WORDS, (plain) => {
    const at = left.findIndex((one) => normalize(one) === plain);
    const cased = left[at] ?? plain;
    left = left.slice(at + 1);
    return cased;
  });
}

/** A capital after an empty gap would tell that there is no h in it. */
const withoutInitial = (text: string) => text.replace(/^\p{Lu}(?!\p{Lu})/u, normalize);

/** `shown` is the word as it is to be read, which may have capitals. */
export const masked = (shown: string, gaps: readonly Gap[]): string =>
  gaps.reduceRight((text, { at, length }) => {
    const rest = text.slice(at + length);
    return text.slice(0, at) + GAP + (length === 0 ? withoutInitial(rest) : rest);
  }, shown);
