import * as v from 'valibot';
import { CountSchema } from '../values/schema-parts';
import type { WordLevel } from './entry';

const ruled = {
  rule: v.string(),
  isException: v.boolean(),
  /** The word on which the rule hangs: «reducir» for «redujeron». */
  base: v.exactOptional(v.string()),
  /** The rule is about this relative, whose letters the word keeps: «recibir» for «recibo». */
  kin: v.exactOptional(v.string()),
};

/** What the dictionary build found out about how a word is written. A game's set-up copies it. */
export const WordSpellingSchema = v.object({
  /** The rules that speak of its letters, the one that explains best first. */
  notes: v.array(v.object({ at: CountSchema, ...ruled })),
  /** The rule that gives or denies it a tilde. */
  tilde: v.nullable(v.object(ruled)),
  syllables: v.nullable(v.object({ parts: v.array(v.string()), stressed: CountSchema })),
  /** A word of its family that begins with the same letters. */
  relative: v.nullable(v.string()),
  /** Other spellings that are just as right. */
  also: v.array(v.string()),
  /** Those of them that are all but out of use. */
  rare: v.array(v.string()),
  /** Each sense of the words that sound like it, and its own; or none. */
  alikes: v.array(
    v.object({ word: v.string(), meaning: v.string(), sentences: v.array(v.string()) }),
  ),
  /** Each holds the word once. */
  sentences: v.array(v.string()),
  /** What the word means in them. */
  meaning: v.nullable(v.string()),
  /** That meaning is its dictionary form's. */
  isForm: v.boolean(),
});

export type WordSpelling = v.InferOutput<typeof WordSpellingSchema>;

export const UNKNOWN_SPELLING: WordSpelling = {
  notes: [],
  tilde: null,
  syllables: null,
  relative: null,
  also: [],
  rare: [],
  alikes: [],
  sentences: [],
  meaning: null,
  isForm: false,
};

/** Words that can be asked with one part hidden, since no other word fits the gap. */
export interface PracticeWords {
  /** A rule's id, or an id from `core/spelling/topics.ts`. */
  topic: string;
  level: WordLevel;
  /** The most used first. `at` is where the hidden part begins. */
  words: { word: string; at: number }[];
}
