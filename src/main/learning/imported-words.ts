import type { Answer, Mark } from '../../core/learning/answers-and-marks';
import { inSlices } from '../files/slices';
import type { Household } from '../players/household';
import type { CheckedRecord } from '../store/placed-record';
import { ANSWERS, MARKS } from '../store/kinds';
import { laterOf } from '../store/record-kind';

/** Counts, before the merge, the words to which a copy brings a new answer or mark. */
export async function countWordsWithNews(
  entries: readonly CheckedRecord[],
  household: Household,
): Promise<number> {
  const words = new Set<string>();
  for (const kind of [ANSWERS, MARKS]) {
    const ofKind = entries.filter((checked) => checked.kind === kind);
    for (const id of new Set(ofKind.map(({ entry }) => entry.player ?? ''))) {
      const own = await household.get(id)?.folder.open<Answer | Mark>(kind);
      await inSlices(ofKind, ({ entry, read }) => {
        if (entry.player !== id || !('item' in read)) return;
        const record = read.item as Answer | Mark;
        const held = own?.get(record.id);
        if (!held || laterOf(held, record) !== held) words.add(`${id}/${record.word}`);
      });
    }
  }
  return words.size;
}
