import { fold } from '../words/letters';
import type { Doubt } from './doubts';

/** Whether a word of the family begins the same, up to the doubtful letters and with them. */
export const sharesDoubt = (word: string, relative: string, { at, letters }: Doubt): boolean =>
  fold(relative).startsWith(fold(word).slice(0, at + Math.max(letters.length, 1)));
