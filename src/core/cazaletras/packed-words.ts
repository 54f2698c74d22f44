import { ALPHABET } from '../letters';

/*
 * Sorted words, front-coded. For each: a byte with the length of the prefix that it shares with
 * the one before, a byte for each further letter (its place in ALPHABET), and END plus its flags.
 * The search runs on these bytes as they are, and skips every word under an impossible prefix.
 */
const END = 32;
const COMMON = 1;
const OFFENSIVE = 2;
const LONGEST = 64;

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

/** Every packed word that can be built from these letters, using each copy once at most. */
export function wordsFrom(packed: Uint8Array, letters: string): ListedWord[] {
  const available = new Int32Array(END);
  const give = (letter: number, copies: number) => {
    available[letter] = (available[letter] ?? 0) + copies;
  };
  for (const letter of letters) give(ALPHABET.indexOf(letter), 1);

  const found: ListedWord[] = [];
  const taken = new Uint8Array(LONGEST);
  const prefixes = [''];
  let depth = 0;
  for (let at = 0; at < packed.length; at++) {
    const shared = packed[at++] ?? 0;
    let byte = packed[at] ?? END;
    if (shared <= depth) {
      while (depth > shared) give(taken[--depth] ?? 0, 1);
      while (byte < END && available[byte]) {
        give(byte, -1);
        prefixes[depth + 1] = (prefixes[depth] ?? '') + ALPHABET.charAt(byte);
        taken[depth++] = byte;
        byte = packed[++at] ?? END;
      }
      if (byte >= END) {
        const word = prefixes[depth] ?? '';
        found.push({ word, common: (byte & COMMON) > 0, offensive: (byte & OFFENSIVE) > 0 });
      }
    }
    while (byte < END) byte = packed[++at] ?? END;
  }
  return found;
}
