import type { CoachLists } from '../solver/report';

export const WORD_LENGTHS = [5, 6, 7] as const;
export type WordLength = (typeof WORD_LENGTHS)[number];

export const SECRET_LISTS = [...WORD_LENGTHS, 'long'] as const;
export type SecretList = (typeof SECRET_LISTS)[number];

export const PARTS_OF_SPEECH = ['sustantivo', 'adjetivo', 'verbo'] as const;

export const TOPICS = [
  'animales',
  'comida',
  'cuerpo',
  'naturaleza',
  'hogar',
  'ropa',
  'lugares',
  'transporte',
  'personas',
  'deportes',
  'arte',
  'ciencia',
  'escuela',
  'emociones',
  'tiempo',
  'general',
] as const;

export interface GlossaryEntry {
  /** With its tildes. */
  word: string;
  partOfSpeech: string;
  topic: string;
  definition: string;
}

/** What the rules may ask about words. Arguments are folded. */
export interface Lexicon {
  accepts(word: string): boolean;
  accepted(length: WordLength): readonly string[];
  secrets(list: SecretList): readonly GlossaryEntry[];
  entry(word: string): GlossaryEntry | null;
  /** Every known way to write the word, the likeliest first. Never empty. */
  spellings(word: string): string[];
  schedule(length: WordLength): readonly string[];
  /** The accepted words of every length, as `packed-words.ts` lays them out. */
  packed(): Uint8Array;
  coachLists(length: WordLength): CoachLists;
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
