import { ALPHABET } from './letters';

/*
 * Sorted words, front-coded. For each: a byte with the length of the prefix that it shares with
 * the one before, a byte for each further letter (its place in ALPHABET), and END plus its flags.
 */
export const END = 32;
export const COMMON = 1;
export const OFFENSIVE = 2;

export interface ListedWord {
  /** Folded. */
  word: string;
  common: boolean;
  offensive: boolean;
}

export function packWords(words: readonly ListedWord[]): Uint8Array {
  const bytes: number[] = [];
  let previous = '';
  for (const { word, common, offensive } of [...words].sort((a, b) => (a.word < b.word ? -1 : 1))) {
    let shared = 0;
    while (shared < word.length && word[shared] === previous[shared]) shared++;
    bytes.push(shared);
    for (const letter of word.slice(shared)) bytes.push(ALPHABET.indexOf(letter));
    bytes.push(END | (common ? COMMON : 0) | (offensive ? OFFENSIVE : 0));
    previous = word;
  }
  return Uint8Array.from(bytes);
}

/** Visits the words in order, from a known word at a known offset, until `visit` returns false. */
export function readWords(
  packed: Uint8Array,
  [first, start]: readonly [word: string, offset: number],
  visit: (word: string, offset: number) => boolean,
): void {
  let word = first;
  for (let at = start; at < packed.length; at++) {
    const offset = at;
    word = word.slice(0, packed[at++]);
    for (let byte; (byte = packed[at] ?? END) < END; at++) word += ALPHABET.charAt(byte);
    if (!visit(word, offset)) return;
  }
}
