import * as v from 'valibot';
import type { CoachLists } from '../words/coach-lists';

const OpeningSchema = v.object({ fingerprint: v.string(), normal: v.string(), hard: v.string() });

/** The coach's first words at one length, and the lists that they were chosen for. */
export type Opening = v.InferOutput<typeof OpeningSchema>;

/** FNV-1a. It notices edits to the lists; it is no defence against a forged book. */
export function fingerprintOf(lists: CoachLists): string {
  const text = [...lists.forms.map(({ word, fame }) => `${word}${fame}`), ...lists.common()].join();
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The entry for these lists, or null if the book is missing, malformed or stale. */
export function readBook(book: unknown, lists: CoachLists): Opening | null {
  const parsed = v.safeParse(v.record(v.string(), OpeningSchema), book);
  const entry = parsed.success ? parsed.output[String(lists.forms[0]?.word.length)] : undefined;
  if (entry?.fingerprint !== fingerprintOf(lists)) return null;
  const isPlayable = (word: string) => lists.forms.some((form) => form.word === word);
  return isPlayable(entry.normal) && isPlayable(entry.hard) ? entry : null;
}
