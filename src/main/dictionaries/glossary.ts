import { onDemand } from '../../core/values/on-demand';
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
import { KeyedLines } from './keyed-lines';
import { HEADWORD, readList, readText, SPELLED, wordOf } from './read-list';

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

/** The first sense of each secret of a list, split into columns only when asked for. */
export class Secrets {
  /** By the folded word. */
  private readonly lines: Map<string, string>;

  constructor(folder: string, list: SecretList) {
    const letters = list === 'long' ? '8,20' : list;
    const lines = readList(folder, `secrets-${list}.tsv`, `${SPELLED}{${letters}}${SENSE}`);
    this.lines = new Map(lines.map((line) => [fold(wordOf(line)), line]));
  }

  readonly rows: () => GlossaryEntry[] = onDemand(() => [...this.lines.values()].map(rowOf));

  folded(): string[] {
    return [...this.lines.keys()];
  }

  row(folded: string): GlossaryEntry | null {
    const line = this.lines.get(folded);
    return line ? rowOf(line) : null;
  }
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
  private readonly lines: KeyedLines;

  constructor(folder: string, initial: string) {
    const text = readText(folder, `glossary/${initial}.tsv`, HEADWORD + SENSE);
    this.lines = new KeyedLines(text, wordOf);
  }

  words(): string[] {
    return [...new Set(this.lines.keys())];
  }

  senses(word: string): GlossaryEntry[] {
    return this.lines.linesOf(word).map(rowOf);
  }
}
