import { tidyName } from '../players/names';
import { TEXT_JOINT } from '../values/edits';
import { normalize } from '../words/letters';
import { playedForm, wordOf, type WordProblem } from './played-form';
import { LIST_LIMITS, type ListEntry } from './word-list';

export type EntryProblem = WordProblem | { reason: 'clue-long'; length: number };

/** One line, with no control or direction marks. */
export const tidyText = (text: string): string =>
  tidyName(text.normalize('NFC').replace(/[\u00ad\u200b\u2060\ufeff]/g, ''));

export function problemOf({ written, clue }: ListEntry): EntryProblem | null {
  const played = playedForm(written);
  if ('refusal' in played) return played.refusal;
  return clue.length > LIST_LIMITS.clue ? { reason: 'clue-long', length: clue.length } : null;
}

function bothClues(first: string, second: string): string {
  const known = first.split(TEXT_JOINT).map(normalize);
  const news = second.split(TEXT_JOINT).filter((clue) => !known.includes(normalize(clue)));
  return [first, ...news].filter(Boolean).join(TEXT_JOINT);
}

/** One entry to a word, where it first came and with all of its clues. */
export function mergeEntries<Item extends ListEntry>(entries: readonly Item[]): Item[] {
  const byWord = new Map<string | number, Item>();
  entries.forEach((entry, index) => {
    const key = wordOf(entry.written) ?? index;
    const first = byWord.get(key);
    byWord.set(key, first ? { ...first, clue: bothClues(first.clue, entry.clue) } : entry);
  });
  return [...byWord.values()];
}

/** Cuts a long text between words. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[ ,;]+\S{0,20}$|\p{Cs}$/u, '')}…`;
}

/** What reading a list asks of the word service. Words are spelt, in lower case. */
export interface Vocabulary {
  isWord(word: string): boolean;
  definitionOf(word: string): string | null;
}

export function withDefinition(entry: ListEntry, vocabulary: Vocabulary): ListEntry {
  if (entry.clue) return entry;
  const definition = vocabulary.definitionOf(wordOf(entry.written) ?? '') ?? '';
  return { ...entry, clue: shortened(definition, LIST_LIMITS.clue) };
}
