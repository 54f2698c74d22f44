import { bothEdits, isAhead, joinedTexts, type Edits } from '../values/edits';
import { greaterOf, isSameValue } from '../values/order';
import { tracesOf } from './revise';
import { isKept, type StoredEntry, type StoredList, type WordList } from './word-list';

export interface ListMerge {
  list: WordList;
  /** The entries, as they are written, of which both sides' texts now stand. */
  clashes: string[];
  hasNameClash: boolean;
}

interface Edited<Value> {
  value: Value;
  edits: Edits;
}

/** Null when the two differ and neither was written over the other. */
function settled<Value>(one: Edited<Value>, other: Edited<Value>): Value | null {
  if (one.value === other.value || isAhead(one.edits, other.edits)) return one.value;
  return isAhead(other.edits, one.edits) ? other.value : null;
}

const fieldOf = (entry: StoredEntry, field: 'written' | 'clue'): Edited<string> => ({
  value: entry[field],
  edits: [entry.id, ...(entry.edits?.[field] ?? [])],
});

/** One entry for the two, and a second one if each side made another word of it. */
function mergedEntry(ours: StoredEntry, theirs: StoredEntry, clashes: string[]): StoredEntry[] {
  if (isSameValue(ours, theirs)) return [ours];
  const id = ours.id < theirs.id ? ours.id : theirs.id;
  const editsOf = (field: 'written' | 'clue') =>
    bothEdits(fieldOf(ours, field).edits, fieldOf(theirs, field).edits).filter(
      (edit) => edit !== id,
    );
  const edits = { written: editsOf('written'), clue: editsOf('clue') };
  const written = settled(fieldOf(ours, 'written'), fieldOf(theirs, 'written'));
  if (written === null) {
    const [first, second] = ours.written < theirs.written ? [ours, theirs] : [theirs, ours];
    clashes.push(first.written, second.written);
    const own = second.edits?.written.find((edit) => !first.edits?.written.includes(edit)) ?? id;
    // The parting is an edit too, and the same one on whichever computer it is made.
    const partOf = (number: number) => `${own.slice(0, 40)}-${number}`;
    const parted = { written: [...edits.written, partOf(1)], clue: [...edits.clue, partOf(1)] };
    return [
      { id, written: first.written, clue: first.clue, edits: parted },
      { id: partOf(2), written: second.written, clue: second.clue },
    ];
  }
  const agreed = settled(fieldOf(ours, 'clue'), fieldOf(theirs, 'clue'));
  const clue = agreed ?? joinedTexts([ours.clue, theirs.clue]);
  if (agreed === null && clue !== ours.clue) clashes.push(written);
  return [{ id, written, clue, edits }];
}

/** Entries that share a key become one, where the first of them stood. */
function mergedBy(key: 'id' | 'written', entries: readonly StoredEntry[], clashes: string[]) {
  const byKey = new Map<string, StoredEntry>();
  const parted: StoredEntry[] = [];
  for (const entry of entries) {
    const held = byKey.get(entry[key]);
    const [first = entry, ...split] = held ? mergedEntry(held, entry, clashes) : [];
    byKey.set(entry[key], first);
    parted.push(...split);
  }
  for (const entry of parted) if (!byKey.has(entry[key])) byKey.set(entry[key], entry);
  return [...byKey.values()];
}

/** The other copy's entries that were removed from this one, and not edited there since. */
export function removedFrom(list: WordList, entries: readonly StoredEntry[]): StoredEntry[] {
  const removed = new Set(list.removed);
  const written = new Set(list.entries.map((entry) => entry.written));
  return entries.filter(
    (entry) => !written.has(entry.written) && tracesOf(entry).every((trace) => removed.has(trace)),
  );
}

/** Both sides' entries and edits. Ours stay in their order, and theirs follow. */
export function mergeLists(ours: WordList, theirs: WordList): ListMerge {
  const gone = new Set(removedFrom(theirs, ours.entries));
  const kept = ours.entries.filter((entry) => !gone.has(entry));
  const known = new Set([...ours.removed, ...ours.entries.flatMap(tracesOf)]);
  const byId = new Map(kept.map((entry) => [entry.id, entry]));
  const isNews = (entry: StoredEntry) => {
    if (tracesOf(entry).some((trace) => !known.has(trace))) return true;
    // The same edits can leave other texts, where two computers each joined a clash their own way.
    const held = byId.get(entry.id);
    return held !== undefined && (held.clue !== entry.clue || held.written !== entry.written);
  };
  const clashes: string[] = [];
  const all = [...kept, ...theirs.entries.filter(isNews)];
  const entries = mergedBy('written', mergedBy('id', all, clashes), clashes);

  const both = <Field extends 'name' | 'anyLetters'>(field: Field) =>
    settled(
      { value: ours[field], edits: ours.edits[field] },
      { value: theirs[field], edits: theirs.edits[field] },
    );
  const name = both('name') ?? joinedTexts([ours.name, theirs.name]);
  const list = {
    ...ours,
    name,
    anyLetters: both('anyLetters') ?? true,
    edits: {
      name: bothEdits(ours.edits.name, theirs.edits.name),
      anyLetters: bothEdits(ours.edits.anyLetters, theirs.edits.anyLetters),
    },
    removed: [...new Set([...ours.removed, ...theirs.removed])],
    entries,
  };
  return { list, clashes, hasNameClash: both('name') === null && name !== ours.name };
}

/** Of two lines for one list: the one saved over the other, or both, as a sync tool may leave them. */
export function latestList(one: StoredList, other: StoredList): StoredList {
  if (isAhead(one.saves, other.saves)) return one;
  if (isAhead(other.saves, one.saves)) return other;
  const first = greaterOf(one, other, (list) => [Number(isKept(list)), list.stamp]);
  const second = first === one ? other : one;
  const saves = bothEdits(one.saves, other.saves);
  if (saves.length === first.saves.length) return first;
  const merged = isKept(first) && isKept(second) ? mergeLists(first, second).list : first;
  return { ...merged, saves };
}
