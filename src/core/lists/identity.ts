import { fold, normalize } from '../words/letters';

interface Written {
  word: string;
  written: string;
}

const ONE_ARTICLE = /^(?:(el|los|un|unos)|la|las|una|unas) (?![/,])/;

/** Empty with no article, and with both: «el/la amigo/a». */
function genderOf({ word, written }: Written): string {
  const article = ONE_ARTICLE.exec(normalize(written));
  if (!article || word === article[0].trim()) return '';
  return article[1] ? ' (m)' : ' (f)';
}

/** What tells a list's entries apart: «el papa» is not «la papa». */
export const entryKey = (entry: Written): string => entry.word + genderOf(entry);

/** Holds one item to an entry. One with no article is the same as the first of its word. */
export class EntryMap<Item> {
  private readonly byWord = new Map<string, Map<string, Item>>();

  get(entry: Written): Item | undefined {
    const [held, gender] = [this.byWord.get(entry.word), genderOf(entry)];
    return held?.get(gender) ?? (gender ? held?.get('') : [...(held?.values() ?? [])][0]);
  }

  set(entry: Written, item: Item): void {
    const held = this.byWord.get(entry.word) ?? new Map<string, Item>();
    const gender = genderOf(entry);
    if (!gender && [...held.values()].includes(item)) return;
    if (held.get('') === item) held.delete('');
    this.byWord.set(entry.word, held.set(gender, item));
  }
}

/** Whether one word may be the other with a typo mended: «baca» and «vaca». */
export function isCorrection(before: string, after: string): boolean {
  const [one, other] = [fold(before), fold(after)];
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  const longer = Math.max(one.length, other.length);
  return longer - start - end <= Math.max(1, Math.floor(longer * 0.4));
}
