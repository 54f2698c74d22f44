/*
 * A change turns one word into another by its end, so that thousands of words share it: «comimos»
 * and «bebimos» both lose four letters and gain «er», which is written `4er`.
 */

export function changeTo(word: string, from: string): string {
  let shared = 0;
  while (shared < word.length && word[shared] === from[shared]) shared++;
  return `${from.length - shared}${word.slice(shared)}`;
}

export const changed = (word: string, change: string): string =>
  word.slice(0, word.length - parseInt(change)) + change.replace(/^\d+/, '');
