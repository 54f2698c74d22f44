import {
  ARTICLES,
  LABELS,
  WORD_LEVELS,
  type GlossaryEntry,
  type Label,
  type WordLevel,
} from '../../core/words/entry';
import { ALPHABET, fold } from '../../core/words/letters';
import type { SecretList } from '../../core/words/lexicon';
import { HEADWORD, readList, SPELLED } from './read-list';

const CELL = '\\t[^\\t\\n]+';
const LABEL = `(?:${LABELS.join('|')})`;
const SENSE = [
  `(?:${CELL}){3}`,
  `\\t(?:${ARTICLES.join('|')}|-)`,
  `\\t(?:${WORD_LEVELS.join('|')})`,
  `(?:${CELL}){2}`,
  `\\t(?:-|${LABEL}(?:, ${LABEL})*)`,
].join('');

const NO_LABELS: readonly Label[] = [];

/** Of a line that matches `SENSE`. */
function rowOf(line: string): GlossaryEntry {
  const [word = '', partOfSpeech = '', topic = '', definition = '', ...rest] = line.split('\t');
  const [article, level, example = '', english = '', labels = '-'] = rest;
  return {
    word,
    partOfSpeech,
    topic,
    definition,
    article: ARTICLES.find((known) => known === article) ?? null,
    level: level as WordLevel,
    example,
    english,
    labels: labels === '-' ? NO_LABELS : (labels.split(', ') as Label[]),
  };
}

/** The first sense of each secret. */
export function readSecrets(folder: string, list: SecretList): GlossaryEntry[] {
  const letters = list === 'long' ? '8,20' : list;
  return readList(folder, `secrets-${list}.tsv`, `${SPELLED}{${letters}}${SENSE}`).map(rowOf);
}

/** Ñ is filed under n, so that no file's name depends on how a system stores that letter. */
export const INITIALS = [...ALPHABET.replace('ñ', '')];

export function initialOf(word: string): string {
  const initial = fold(word.charAt(0));
  return INITIALS.includes(initial) ? initial : 'n';
}

/** The senses of the words with one initial, but for those in the files of secrets. */
export class Volume {
  /** Split into columns only when asked for. */
  private readonly lines = new Map<string, string[]>();

  constructor(folder: string, initial: string) {
    for (const line of readList(folder, `glossary/${initial}.tsv`, HEADWORD + SENSE)) {
      const word = line.slice(0, line.indexOf('\t'));
      this.lines.set(word, [...(this.lines.get(word) ?? []), line]);
    }
  }

  words(): string[] {
    return [...this.lines.keys()];
  }

  senses(word: string): GlossaryEntry[] {
    return this.lines.get(word)?.map(rowOf) ?? [];
  }
}
