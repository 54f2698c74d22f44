import { EntryMap, isCorrection } from './identity';
import { wordOf } from './played-form';
import type { ListContent, ListEntry, StoredEntry, WordList } from './word-list';

/** An entry's id and those of all its edits: all that has to be known of it to remove it. */
export const tracesOf = ({ id, edits }: StoredEntry): string[] => [
  id,
  ...(edits?.written ?? []),
  ...(edits?.clue ?? []),
];

function revisedEntry(old: StoredEntry, next: ListEntry, newId: () => string): StoredEntry {
  if (old.written === next.written && old.clue === next.clue) return old;
  const editsOf = (field: 'written' | 'clue') => [
    ...(old.edits?.[field] ?? []),
    ...(old[field] === next[field] ? [] : [newId()]),
  ];
  const edits = { written: editsOf('written'), clue: editsOf('clue') };
  return { id: old.id, written: next.written, clue: next.clue, edits };
}

/**
 * An entry is the one that had its id. If it comes with none, it is the one that had its word, or
 * else its clue and its word but for a typo.
 */
function revisedEntries(
  old: readonly StoredEntry[],
  next: readonly ListEntry[],
  newId: () => string,
): StoredEntry[] {
  const byId = new Map(old.map((entry) => [entry.id, entry]));
  const named = new Set(next.map(({ id }) => id));
  const played = ({ written }: ListEntry) => ({ written, word: wordOf(written) ?? written });
  const byWord = new EntryMap<string>();
  for (const entry of old) if (!named.has(entry.id)) byWord.set(played(entry), entry.id);
  const ids = next.map((entry) => entry.id ?? byWord.get(played(entry)));
  const claimed = new Set(ids);
  const byClue = new Map(
    old.flatMap((entry) => (entry.clue && !claimed.has(entry.id) ? [[entry.clue, entry]] : [])),
  );
  const mended = (entry: ListEntry) => {
    const typo = byClue.get(entry.clue);
    return typo && isCorrection(played(typo).word, played(entry).word) ? typo.id : '';
  };
  return next.map((entry, at) => {
    const before = byId.get(ids[at] ?? mended(entry));
    if (!before) return { id: newId(), written: entry.written, clue: entry.clue };
    byId.delete(before.id);
    return revisedEntry(before, entry, newId);
  });
}

/** A list as the editor leaves it, with a note of each change for later merges. */
export function revisedList(
  old: WordList | null,
  { name, anyLetters, entries: next }: ListContent,
  head: Pick<WordList, 'id' | 'stamp'>,
  newId: () => string,
): WordList {
  const entries = revisedEntries(old?.entries ?? [], next, newId);
  const kept = new Set(entries.map(({ id }) => id));
  const gone = (old?.entries ?? []).filter(({ id }) => !kept.has(id));
  const editIf = (isChanged: boolean) => (old && isChanged ? [newId()] : []);
  return {
    ...head,
    saves: [...(old?.saves ?? []), newId()],
    name,
    anyLetters,
    edits: {
      name: [...(old?.edits.name ?? []), ...editIf(name !== old?.name)],
      anyLetters: [...(old?.edits.anyLetters ?? []), ...editIf(anyLetters !== old?.anyLetters)],
    },
    removed: [...(old?.removed ?? []), ...gone.flatMap(tracesOf)],
    entries,
  };
}
