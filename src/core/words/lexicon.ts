import * as v from 'valibot';
import type { CoachLists } from './coach-lists';
import type { Cell } from './conjugation';
import type { VerbReading } from './verb-forms';
import type { Entry, GlossaryEntry, WordLevel } from './entry';
import type { PracticeWords, WordSpelling } from './word-spelling';

export const WORD_LENGTHS = [5, 6, 7] as const;
export const WordLengthSchema = v.picklist(WORD_LENGTHS);
export type WordLength = (typeof WORD_LENGTHS)[number];

export const SECRET_LISTS = [...WORD_LENGTHS, 'long'] as const;
export type SecretList = (typeof SECRET_LISTS)[number];

/** There is a daily word of each length, and one with a tilde. */
export type DailySeries = WordLength | 'tildes';

/** One way to write a word, and what the glossary says of it. */
export interface Spelling {
  word: string;
  /** The word itself comes first, if it is one. They may have no entry. */
  dictionaryForms: string[];
  /** Those of its dictionary forms, in their order. */
  entries: Entry[];
}

/** An entry that a search found, by its own word or by one of its forms. */
export interface Match {
  spelling: string;
  entry: Entry;
}

export interface EntryFilter {
  topic?: string | null;
  level?: WordLevel | null;
}

/**
 * The word service, for words of any length. A `word` is folded, a `spelling` has its tildes, and
 * `text` is whatever was typed. No answer offers an offensive word that was not asked for.
 */
export interface Lexicon {
  /** The one rule of every game. A verb with a pronoun is no word. */
  accepts(word: string): boolean;
  /** «hacer» for «hazlo», «irse» for «vete»; null for an accepted word, and for any that is no verb with a pronoun. */
  verbWithPronoun(word: string): string | null;
  isOffensive(word: string): boolean;
  /** Whether a spelling, given in lower case, is also a name: «valencia», «chile». */
  isProperName(spelling: string): boolean;
  /** The most used first. Never empty. */
  spellings(word: string): string[];
  /** Its own sense first: «cerca», then «cercar». Empty when no source tells. */
  dictionaryForms(spelling: string): string[];
  /** From 0, for a word that nobody uses, to 1. */
  familiarity(spelling: string): number;
  /** Spellings that sound the same, the best first: «gente» for «jente». */
  soundAlikes(word: string): string[];
  /** Those, then the known words one slip of the finger away. */
  nearMisses(word: string): string[];

  /** Also of a phrase, «echar de menos», and of a verb with «se», «quejarse». */
  entry(spelling: string): Entry | null;
  /** Its own entry, or else that of the word that it is a form of. */
  meaning(spelling: string): Entry | null;
  /** Each way to write the text, the likeliest first. None if it is no word. */
  lookUp(text: string): Spelling[];
  /** The word itself, what starts with it, then phrases that hold it. Each entry comes once. */
  search(text: string, limit: number): Match[];
  /** The words of the entries with a sense that is this in English, the most used first. */
  fromEnglish(text: string): string[];
  /** Every cell of a verb's tables. Null unless it has an entry. */
  conjugation(verb: string): Cell[] | null;
  /** What a text is in those tables, whatever its tildes: «tuve», «vistete», «me he ido». */
  verbReadings(text: string): VerbReading[];
  /** Reads now what a search will need, so that the first key does not wait for it. */
  prepare(): void;
  /** Secrets or not, in alphabetical order. */
  entries(filter?: EntryFilter): GlossaryEntry[];
  /** The word of every entry, the most used first. It reads no definition. */
  byUse(): readonly string[];
  /** An entry's plurals, feminines, diminutives and conjugated forms. None for a phrase. */
  inflections(word: string): string[];
  /**
   * An entry's relatives by derivation, as dictionary forms in lower case: «alemania» for «alemán».
   * Only those that the build is sure of, so none does not mean that there are none.
   */
  family(word: string): string[];

  /** Why it is written as it is. Null for a word that the build did not study. */
  spellingOf(spelling: string): WordSpelling | null;
  spellingPractice(): readonly PracticeWords[];

  secrets(list: SecretList): readonly GlossaryEntry[];
  /** The secret that these letters spell. */
  secret(word: string): GlossaryEntry | null;
  /** Folded, but for the series with tildes. */
  schedule(series: DailySeries): readonly string[];
  /**
   * The words whose definition has one answer with that letter. Their order is a daily schedule, so
   * a word may be replaced where it stands, but none may be added, removed or moved.
   */
  byLetter(letter: string): readonly string[];

  /** Every accepted guess. */
  accepted(length: WordLength): readonly string[];
  /** Every dictionary form of a length, spelled, with its familiarity. It reads the whole index. */
  headwords(length: number): { spelling: string; weight: number }[];
  /** The accepted words of every length, as `packed-words.ts` lays them out. */
  packed(): Uint8Array;
  coachLists(length: WordLength): CoachLists;
  /** Null when unreadable: the coach can do without. */
  openings(): unknown;
}

export function isWordLength(length: number): length is WordLength {
  return WORD_LENGTHS.some((known) => known === length);
}

export function lengthOf(word: string): WordLength {
  const { length } = word;
  if (!isWordLength(length)) throw new RangeError(`No game has ${length} letters`);
  return length;
}
