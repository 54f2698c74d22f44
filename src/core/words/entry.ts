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
  'locución',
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

/** «Los» and «las» are for nouns that are used only in the plural. */
export const ARTICLES = ['el', 'la', 'el/la', 'los', 'las'] as const;

export const REGIONS = [
  'España',
  'América',
  'México',
  'Centroamérica',
  'Caribe',
  'Andes',
  'Cono Sur',
] as const;
export const REGISTERS = [
  'coloquial',
  'formal',
  'literario',
  'infantil',
  'anticuado',
  'despectivo',
] as const;
export const LABELS = [...REGIONS, ...REGISTERS] as const;
export type Label = (typeof LABELS)[number];

export const WORD_LEVELS = ['básico', 'medio', 'avanzado'] as const;
export type WordLevel = (typeof WORD_LEVELS)[number];

/** One meaning of a word. A game's clue is one of these. */
export interface Sense {
  partOfSpeech: string;
  topic: string;
  definition: string;
  article: (typeof ARTICLES)[number] | null;
  level: WordLevel;
  example: string;
  english: string;
  /** Where, or in what register, it is used. None for a sense that is general. */
  labels: readonly Label[];
}

/** A word with one of its senses: the commonest, unless said otherwise. */
export interface GlossaryEntry extends Sense {
  /** With its tildes. It may be a phrase, or a verb with «se». */
  word: string;
}

export interface Syllables {
  parts: string[];
  /** An index into `parts`. */
  stressed: number;
}

export type Gender = 'masculino' | 'femenino' | 'masculino y femenino';

/** All that the dictionary shows of a word. Its own fields are those of its first sense. */
export interface Entry extends GlossaryEntry {
  /** The commonest first. Never empty. */
  senses: readonly Sense[];
  /** Null for a phrase. */
  syllables: Syllables | null;
}

export const isPhrase = (word: string): boolean => word.includes(' ');

/** «quejar» for «quejarse», and any other word as it is. */
export const withoutSe = ({ word, partOfSpeech }: Pick<GlossaryEntry, 'word' | 'partOfSpeech'>) =>
  partOfSpeech === 'verbo' ? word.replace(/(?<=r)se$/, '') : word;

/** Feminine nouns take «el» before a stressed a: el agua, el hacha, el ave. */
const FEMININE_WITH_EL = /^h?[aá].*a$|^(ave|hambre)$/;

export function genderOf({ word, syllables }: Entry, { article }: Sense): Gender | null {
  if (article === null) return null;
  if (article === 'el/la') return 'masculino y femenino';
  const hasStressedA = syllables?.stressed === 0 && FEMININE_WITH_EL.test(word);
  return article.startsWith('la') || hasStressedA ? 'femenino' : 'masculino';
}

const STRESS = "'";

/** As in `ca-'mión`. */
export const writeSyllables = ({ parts, stressed }: Syllables): string =>
  parts.map((part, index) => (index === stressed ? STRESS + part : part)).join('-');

export const readSyllables = (line: string): Syllables => ({
  parts: line.replace(STRESS, '').split('-'),
  stressed: line.split('-').findIndex((part) => part.startsWith(STRESS)),
});
