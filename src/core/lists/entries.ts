import { tidyName } from '../players/names';
import { TEXT_JOINT } from '../values/edits';
import { normalize } from '../words/letters';
import { EntryMap } from './identity';
import { playedForm, wordOf, type WordProblem } from './played-form';
import { LIST_LIMITS, type ListEntry } from './word-list';

export type EntryProblem = WordProblem | { reason: 'clue-long'; length: number };

/** One line, with no control or direction marks. */
export const tidyText = (text: string): string =>
  tidyName(text.normalize('NFC').replace(/[\u00ad\u200b\u2060\ufeff]/g, ''));

/** The clues that are `kept` are already the list's, however long. */
export function problemOf(
  { written, clue }: ListEntry,
  kept: ReadonlySet<string>,
): EntryProblem | null {
  const played = playedForm(written);
  if ('refusal' in played) return played.refusal;
  return clue.length > LIST_LIMITS.clue && !kept.has(clue)
    ? { reason: 'clue-long', length: clue.length }
    : null;
}

/** An entry as a source gives it. */
export interface BroughtEntry extends ListEntry {
  /** It came with no clue, and has the dictionary's. */
  isOurs?: boolean;
}

/** Far over a clue's limit, so that the player has to shorten it, and bounded all the same. */
const LONGEST_JOINED = 1000;

function withBothClues<Item extends BroughtEntry>(first: Item, second: Item): Item {
  if (!second.clue || (second.isOurs && first.clue)) return first;
  if (!first.clue || first.isOurs) return { ...first, clue: second.clue, isOurs: second.isOurs };
  if (first.clue.length >= LONGEST_JOINED) return first;
  const known = first.clue.split(TEXT_JOINT).map(normalize);
  const news = second.clue.split(TEXT_JOINT).filter((clue) => !known.includes(normalize(clue)));
  const clue = [first.clue, ...news].join(TEXT_JOINT);
  return {
    ...first,
    clue: clue.length < LONGEST_JOINED ? clue : `${clue.slice(0, LONGEST_JOINED)}…`,
  };
}

/** One entry to a word, where it first came and with all of its clues; two, if their articles differ. */
export function mergeEntries<Item extends BroughtEntry>(
  entries: readonly Item[],
  onRepeat?: (index: number) => void,
  wordIn: (entry: Item) => string | null = ({ written }) => wordOf(written),
): Item[] {
  const merged: Item[] = [];
  const places = new EntryMap<number>();
  entries.forEach((entry, index) => {
    const word = wordIn(entry);
    const played = word === null ? null : { word, written: entry.written };
    const place = (played && places.get(played)) ?? merged.length;
    const first = merged[place];
    if (first) onRepeat?.(index);
    merged[place] = first ? withBothClues(first, entry) : entry;
    if (played) places.set(played, place);
  });
  return merged;
}

/** Cuts a long text between words. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[ ,;]+\S{0,20}$|\p{Cs}$/u, '')}…`;
}
