import { fold } from '../words/letters';
import type { Doubt } from './doubts';

/** Whether a word of the family has the same letters, up to the doubtful ones and with them. */
export function sharesDoubt(word: string, relative: string, { at, letters }: Doubt): boolean {
  // A prefix may come before it: «acercar», «cerca». That says nothing of an h that is not there.
  const start = letters === '' ? 0 : Math.max(0, fold(word).indexOf(fold(relative)));
  const upTo = fold(word).slice(start, at + Math.max(letters.length, 1));
  return at >= start && fold(relative).startsWith(upTo);
}
