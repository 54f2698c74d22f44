export const SECRET_PARTS_OF_SPEECH = ['sustantivo', 'adjetivo', 'verbo'] as const;

export const PARTS_OF_SPEECH = [
  ...SECRET_PARTS_OF_SPEECH,
  'adverbio',
  'pronombre',
  'preposición',
  'conjunción',
  'artículo',
  'determinante',
  'numeral',
  'interjección',
  'contracción',
] as const;

/** Those that secrets have. */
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
  'trabajo',
  'dinero',
  'sociedad',
  'lenguaje',
  'mente',
  'movimiento',
  'sentidos',
  'medidas',
  'materiales',
  'aventura',
  'cambios',
  'cualidades',
  'general',
] as const;

export const GLOSSARY_TOPICS = [...TOPICS, 'gramática'] as const;

export const ARTICLES = ['el', 'la', 'el/la'] as const;

export const WORD_LEVELS = ['básico', 'medio', 'avanzado'] as const;
export type WordLevel = (typeof WORD_LEVELS)[number];

/** A row of the glossary. One of four columns has no article, level or example. */
export interface GlossaryEntry {
  /** With its tildes. */
  word: string;
  partOfSpeech: string;
  topic: string;
  definition: string;
  article: (typeof ARTICLES)[number] | null;
  level: WordLevel | null;
  example: string | null;
}

export interface Syllables {
  parts: string[];
  /** An index into `parts`. */
  stressed: number;
}

export type Gender = 'masculino' | 'femenino' | 'masculino y femenino';

/** All that the dictionary shows of a word. */
export interface Entry extends GlossaryEntry {
  gender: Gender | null;
  syllables: Syllables | null;
}

/** Feminine nouns take «el» before a stressed a: el agua, el hacha, el ave. */
const FEMININE_WITH_EL = /^h?[aá].*a$|^(ave|hambre)$/;

export function genderOf({ word, article }: GlossaryEntry, stressed?: number): Gender | null {
  if (article === null) return null;
  if (article === 'el/la') return 'masculino y femenino';
  const isFeminine = article === 'la' || (stressed === 0 && FEMININE_WITH_EL.test(word));
  return isFeminine ? 'femenino' : 'masculino';
}

const STRESS = "'";

/** As in `ca-'mión`. */
export const writeSyllables = ({ parts, stressed }: Syllables): string =>
  parts.map((part, index) => (index === stressed ? STRESS + part : part)).join('-');

export const readSyllables = (line: string): Syllables => ({
  parts: line.replace(STRESS, '').split('-'),
  stressed: line.split('-').findIndex((part) => part.startsWith(STRESS)),
});
