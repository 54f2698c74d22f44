import * as v from 'valibot';
import { matching, textUpTo } from './schema-parts';

export const EditIdSchema = matching(/^[\w-]{1,60}$/);

/**
 * A random id for each time that a value was changed. Comparing two of these tells which copy
 * knew of the other, with no clock.
 */
export const EditsSchema = v.array(EditIdSchema);
export type Edits = readonly string[];

export function hasSeen(one: Edits, other: Edits): boolean {
  const seen = new Set(one);
  return other.every((edit) => seen.has(edit));
}

/** Whether `one` was written over `other`. When neither is ahead, both were changed. */
export const isAhead = (one: Edits, other: Edits): boolean =>
  hasSeen(one, other) && !hasSeen(other, one);

export const bothEdits = (one: Edits, other: Edits): string[] =>
  [...new Set([...one, ...other])].sort();

export const TEXT_JOINT = ' / ';

/** Room for a text and for all that merges add to it. What is typed has its own, lower limit. */
const MAX_JOINED_LENGTH = 10_000;
export const JoinedTextSchema = textUpTo(MAX_JOINED_LENGTH);

/** One text that says what all of them say, the same in any order. */
export function joinedTexts(texts: readonly string[]): string {
  const parts = [...texts].sort().flatMap((text) => text.split(TEXT_JOINT));
  return [...new Set(parts)].filter(Boolean).join(TEXT_JOINT).slice(0, MAX_JOINED_LENGTH);
}
