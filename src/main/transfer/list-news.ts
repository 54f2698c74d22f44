import { randomUUID } from 'node:crypto';
import { mergeLists, removedFrom } from '../../core/lists/merge';
import { tracesOf } from '../../core/lists/revise';
import { isKept, type StoredList, type WordList } from '../../core/lists/word-list';
import { AS_NEW, type ImportChoices, type ListNews } from '../../core/storage/transfer';
import { newId } from '../store/ids';
import { LISTS } from '../store/kinds';
import { placeItem, type CheckedRecord } from '../store/placed-record';
import type { Store } from '../store/store';

const weightOf = ({ edits, entries }: WordList) =>
  edits.name.length + edits.anyLetters.length + entries.flatMap(tracesOf).length;

/** `isChanged` is also true when all that came is word of edits that left the same text. */
export function mergeInto(ours: WordList, theirs: WordList) {
  // Another list brings its words, and not its name.
  const { entries } = theirs;
  const { list, ...clashes } = mergeLists(
    ours,
    ours.id === theirs.id ? theirs : { ...ours, entries },
  );
  const texts = new Set(ours.entries.map(({ written, clue }) => `${written}\n${clue}`));
  const fresh = list.entries.filter(
    ({ written, clue }) => !texts.has(`${written}\n${clue}`),
  ).length;
  const added = Math.max(0, list.entries.length - ours.entries.length);
  const options = Number(list.name !== ours.name) + Number(list.anyLetters !== ours.anyLetters);
  const changed = fresh - added + options;
  const news: ListNews = { name: list.name, isNew: false, added, changed, ...clashes };
  return { list, news, isChanged: added + changed > 0 || weightOf(list) !== weightOf(ours) };
}

/** Has a list forget that it removed these, so that they come in as any others do. */
function forgiving(ours: WordList, theirs: WordList): WordList {
  const back = new Set(removedFrom(ours, theirs.entries).flatMap(tracesOf));
  return { ...ours, removed: ours.removed.filter((trace) => !back.has(trace)) };
}

/** What a copy's lists bring, each where it was chosen to go, and which lists there are then. */
export async function listNews(
  lists: readonly WordList[],
  choices: ImportChoices,
  { shared, stamper }: Store,
): Promise<{ added: CheckedRecord[]; news: ListNews[]; hasList: (id: string) => boolean }> {
  const stored = await shared.open(LISTS);
  const changed = new Map<string, StoredList>();
  const held = (id: string) => changed.get(id) ?? stored.get(id);
  const save = (list: WordList) => {
    const saves = [...(held(list.id)?.saves ?? []), newId()];
    changed.set(list.id, { ...list, stamp: stamper.stamp(), saves });
  };
  const news = lists.flatMap((theirs): ListNews[] => {
    const destination = choices.lists[theirs.id] ?? '';
    if (destination === AS_NEW) {
      save({ ...theirs, id: isKept(held(theirs.id)) ? randomUUID() : theirs.id });
      const { name, entries } = theirs;
      return [
        { name, isNew: true, added: entries.length, changed: 0, clashes: [], hasNameClash: false },
      ];
    }
    const ours = held(destination);
    if (!isKept(ours)) return [];
    const base = choices.restore.includes(theirs.id) ? forgiving(ours, theirs) : ours;
    const merge = mergeInto(base, theirs);
    if (merge.isChanged) save(merge.list);
    return merge.news.added + merge.news.changed > 0 ? [merge.news] : [];
  });
  return {
    added: [...changed.values()].map((list) => placeItem(null, LISTS, list)),
    news,
    hasList: (id) => isKept(held(id)),
  };
}
