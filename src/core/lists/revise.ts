import { EntryMap } from './identity';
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

/** An entry is the one that had its id or, if it comes with none, the one that had its word. */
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
  return next.map((entry) => {
    const before = byId.get(entry.id ?? byWord.get(played(entry)) ?? '');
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
