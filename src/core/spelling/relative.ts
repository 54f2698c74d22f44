import { fold } from '../words/letters';
import type { Doubt } from './doubts';

/** Where a word of the family has the doubtful letters, after the same ones. Null if it does not. */
export function placeInRelative(
  word: string,
  relative: string,
  { at, letters }: Doubt,
): number | null {
  // A prefix may come before it: «acercar», «cerca». That says nothing of an h that is not there.
  const stem = fold(relative).replace(/(?<=.{4})([aei]r(se)?|[aeo])$/, '');
  const start = letters === '' ? 0 : Math.max(0, fold(word).indexOf(stem));
  const upTo = fold(word).slice(start, at + Math.max(letters.length, 1));
  return at >= start && fold(relative).startsWith(upTo) ? at - start : null;
}

export const sharesDoubt = (word: string, relative: string, doubt: Doubt): boolean =>
  placeInRelative(word, relative, doubt) !== null;
