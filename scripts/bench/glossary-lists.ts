import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { revisedList } from '../../src/core/lists/revise';
import type { ListEntry } from '../../src/core/lists/word-list';
import { seededRandom, shuffled } from '../../src/core/values/random';
import type { GlossaryEntry } from '../../src/core/words/entry';
import type { Lexicon } from '../../src/core/words/lexicon';
import { newId } from '../../src/main/store/ids';
import { LISTS } from '../../src/main/store/kinds';
import { Store } from '../../src/main/store/store';

/** Draws seeded lists from the whole glossary, phrases too, with the definitions as clues. */
export function glossaryLists(lexicon: Lexicon) {
  let glossary: GlossaryEntry[] | undefined;
  return (count: number, seed = 1): ListEntry[] => {
    glossary ??= lexicon.entries().filter(({ word }) => word.length > 1);
    return shuffled(glossary, seededRandom(seed))
      .slice(0, count)
      .map(({ word, definition }) => ({ written: word, clue: definition }));
  };
}

/** Gives a profile these lists, by name. */
export async function writeLists(
  profile: string,
  lists: Record<string, ListEntry[]>,
): Promise<void> {
  const store = new Store(join(profile, 'data'), console.error, () => new Date());
  await store.open();
  const stored = await store.shared.open(LISTS);
  for (const [name, entries] of Object.entries(lists)) {
    const head = { id: randomUUID(), stamp: store.stamper.stamp() };
    await stored.put(revisedList(null, { name, anyLetters: false, entries }, head, newId));
  }
  await store.saver.settle();
}
