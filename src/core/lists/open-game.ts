import type { GameTypes, Timed } from '../play/record';
import { entryKey } from './identity';
import type { ListPlay, ListTurn, PlayableEntry } from './list-turn';

// An open game follows the edits to its list, in the app and on a shared page alike.

/**
 * What an open game plays of the entries that are `left`: its own, then those that were corrected,
 * if they take the place of none. Empty when it has nothing to keep.
 */
export function entriesGoingOn(
  open: readonly ListTurn[],
  left: readonly PlayableEntry[],
  lists: Pick<ListPlay, 'deal'>,
): PlayableEntry[] {
  const byKey = new Map(left.map((entry) => [entryKey(entry), entry]));
  const kept = open.flatMap((turn) => byKey.get(entryKey(turn)) ?? []);
  if (kept.length === 0) return [];
  const ids = new Set(open.flatMap(({ entry }) => entry ?? []));
  const corrected = left.filter((entry) => ids.has(entry.entry ?? '') && !kept.includes(entry));
  const dealt = lists.deal([...kept, ...corrected]);
  return kept.every((entry) => dealt.includes(entry)) ? dealt : kept;
}

/** Those of a game's moves that still hold when its turns have changed. */
export function movesGoingOn<T extends GameTypes>(
  moves: readonly Timed<T['move']>[],
  before: readonly ListTurn[],
  after: readonly ListTurn[],
  lists: Pick<ListPlay<T>, 'carry'>,
): Timed<T['move']>[] {
  const wordsOf = (turns: readonly ListTurn[]) => turns.map(({ word }) => word).join();
  const [one, other] = [before[0], after[0]];
  // An article that was added or mended changes nothing that is played.
  const isSameEntry =
    one && other && (entryKey(one) === entryKey(other) || one.entry === other.entry);
  if (isSameEntry && wordsOf(before) === wordsOf(after)) return [...moves];
  return lists.carry?.(moves, before, after) ?? [];
}
