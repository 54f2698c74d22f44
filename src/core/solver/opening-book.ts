import * as v from 'valibot';
import type { CoachLists } from './report';

const ENTRY = v.object({ fingerprint: v.string(), normal: v.string(), hard: v.string() });

/** The coach's first words at one length, and the lists that they were chosen for. */
export type BookEntry = v.InferOutput<typeof ENTRY>;

/** FNV-1a. It notices edits to the lists; it is no defence against a forged book. */
export function fingerprintOf({ accepted, secrets, common, offensive }: CoachLists): string {
  const text = [accepted, secrets, common, offensive].map((words) => words.join(' ')).join('\n');
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The entry for these lists, or null if the book is missing, malformed or stale. */
export function readBook(book: unknown, lists: CoachLists): BookEntry | null {
  const parsed = v.safeParse(v.record(v.string(), ENTRY), book);
  const entry = parsed.success ? parsed.output[String(lists.accepted[0]?.length)] : undefined;
  if (entry?.fingerprint !== fingerprintOf(lists)) return null;
  const isPlayable = (word: string) =>
    lists.accepted.includes(word) && !lists.offensive.includes(word);
  return isPlayable(entry.normal) && isPlayable(entry.hard) ? entry : null;
}
