import type { StoredList } from '../../core/lists/word-list';
import type { CheckedRecord } from '../store/placed-record';
import { LISTS } from '../store/kinds';
import type { Store } from '../store/store';

/** Counts, before the merge, what a copy will do to the lists. */
export async function countListNews(entries: readonly CheckedRecord[], { shared }: Store) {
  const own = await shared.open(LISTS);
  const counts = { updated: 0, deleted: 0 };
  for (const { kind, read } of entries) {
    if (kind !== LISTS || !('item' in read)) continue;
    const list = read.item as StoredList;
    const held = own.get(list.id);
    if (held && LISTS.merge(held, list) === held) continue;
    if (!('deleted' in list)) counts.updated++;
    else if (held && !('deleted' in held)) counts.deleted++;
  }
  return counts;
}
