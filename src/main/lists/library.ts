import { randomUUID } from 'node:crypto';
import {
  mergeEntries,
  problemOf,
  shortened,
  tidyText,
  withDefinition,
  type Vocabulary,
} from '../../core/lists/entries';
import { revisedList } from '../../core/lists/revise';
import { playableEntries } from '../../core/lists/list-round';
import type { PlayableEntry } from '../../core/lists/list-turn';
import {
  isKept,
  LIST_LIMITS,
  type ListContent,
  type ListRefusal,
  type WordList,
} from '../../core/lists/word-list';
import { accept, refuse, type Decision } from '../../core/values/decision';
import { fold } from '../../core/words/letters';
import type { Lexicon } from '../../core/words/lexicon';
import { newId } from '../store/ids';
import { LISTS } from '../store/kinds';
import type { Store } from '../store/store';

export const vocabularyOf = (lexicon: Lexicon): Vocabulary => ({
  isWord: (word) => lexicon.accepts(fold(word)) || lexicon.verbWithPronoun(fold(word)) !== null,
  definitionOf: (word) => lexicon.meaning(word)?.definition ?? null,
});

/** The latest first. */
export async function allLists({ shared }: Store): Promise<WordList[]> {
  return (await shared.open(LISTS)).all.filter(isKept).reverse();
}

export async function findList({ shared }: Store, id: string): Promise<WordList | null> {
  const list = (await shared.open(LISTS)).get(id);
  return isKept(list) ? list : null;
}

const playable = new WeakMap<WordList, PlayableEntry[]>();

/** A stored list never changes, so its words are worked out once. */
export function playableOf(list: WordList): readonly PlayableEntry[] {
  const entries = playable.get(list) ?? playableEntries(list.entries);
  playable.set(list, entries);
  return entries;
}

export async function listedWords(store: Store, id: string): Promise<string[]> {
  const list = await findList(store, id);
  return list ? playableOf(list).map(({ word }) => word) : [];
}

function freeName(lists: readonly WordList[], number = lists.length + 1): string {
  const name = `Lista ${number}`;
  return lists.some((list) => list.name === name) ? freeName(lists, number + 1) : name;
}

export async function saveList(
  store: Store,
  id: string | null,
  content: ListContent,
  vocabulary: Vocabulary,
): Promise<Decision<string, ListRefusal>> {
  const tidy = content.entries.map(({ written, clue, ...known }) => ({
    ...known,
    written: tidyText(written),
    clue: tidyText(clue),
  }));
  const entries = mergeEntries(tidy).map((entry) =>
    withDefinition({ ...entry, clue: shortened(entry.clue, LIST_LIMITS.clue) }, vocabulary),
  );
  if (entries.length === 0) return refuse({ reason: 'no-entries' });
  if (entries.some(problemOf)) return refuse({ reason: 'faulty-entries' });
  const lists = await store.shared.open(LISTS);
  const name = tidyText(content.name) || freeName(await allLists(store));
  const old = await findList(store, id ?? '');
  const head = { id: old?.id ?? randomUUID(), stamp: store.stamper.stamp() };
  const list = revisedList(old, { ...content, name, entries }, head, newId);
  await lists.put(list);
  return accept(list.id);
}

export async function deleteList(store: Store, id: string): Promise<void> {
  const lists = await store.shared.open(LISTS);
  const saves = [...(lists.get(id)?.saves ?? []), newId()];
  await lists.put({ id, stamp: store.stamper.stamp(), saves, deleted: true });
}
