import { randomUUID } from 'node:crypto';
import { mergeEntries, problemOf, tidyText } from '../../core/lists/entries';
import { ourClue } from '../../core/lists/our-clue';
import { revisedList } from '../../core/lists/revise';
import { playableEntries } from '../../core/lists/list-round';
import type { PlayableEntry } from '../../core/lists/list-turn';
import {
  isKept,
  type ListContent,
  type ListRefusal,
  type WordList,
} from '../../core/lists/word-list';
import { accept, refuse, type Decision } from '../../core/values/decision';
import type { Lexicon } from '../../core/words/lexicon';
import { newId } from '../store/ids';
import { LISTS } from '../store/kinds';
import type { Store } from '../store/store';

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
  lexicon: Lexicon,
): Promise<Decision<string, ListRefusal>> {
  const tidy = content.entries.map(({ written, clue, ...known }) => ({
    ...known,
    written: tidyText(written),
    clue: tidyText(clue),
  }));
  const old = await findList(store, id ?? '');
  // A merge may have left a clue longer than one can be typed.
  const kept = new Set(old?.entries.map(({ clue }) => clue));
  if (tidy.length === 0) return refuse({ reason: 'no-entries' });
  if (tidy.some((entry) => problemOf(entry, kept))) return refuse({ reason: 'faulty-entries' });
  const entries = mergeEntries(tidy).map((entry) => ({
    ...entry,
    clue: entry.clue || (ourClue(entry.written, lexicon) ?? ''),
  }));
  const lists = await store.shared.open(LISTS);
  const name = tidyText(content.name) || freeName(await allLists(store));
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
