import { ALPHABET } from './letters';
import { valueOf } from '../games/cazaletras/values';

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

const VALUES = Uint8Array.from(ALPHABET, (letter) => valueOf(letter));

/** The word under the search's cursor. Spelling it out is the slow part, so it is done on request. */
export interface Sighting {
  length: number;
  value: number;
  common: boolean;
  offensive: boolean;
  spell(): string;
}

/** Visits every packed word that can be built from these letters, using each copy once at most. */
export function visitWords(
  packed: Uint8Array,
  letters: string,
  visit: (word: Sighting) => void,
): void {
  const available = new Int32Array(END);
  const give = (letter: number, copies: number) => {
    available[letter] = (available[letter] ?? 0) + copies;
  };
  for (const letter of letters) give(ALPHABET.indexOf(letter), 1);

  const taken = new Uint8Array(LONGEST);
  const word: Sighting = {
    length: 0,
    value: 0,
    common: false,
    offensive: false,
    spell: () => Array.from(taken.subarray(0, word.length), (letter) => ALPHABET[letter]).join(''),
  };
  for (let at = 0; at < packed.length; at++) {
    const shared = packed[at++] ?? 0;
    let byte = packed[at] ?? END;
    if (shared <= word.length) {
      while (word.length > shared) {
        const letter = taken[--word.length] ?? 0;
        give(letter, 1);
        word.value -= VALUES[letter] ?? 0;
      }
      while (byte < END && available[byte]) {
        give(byte, -1);
        word.value += VALUES[byte] ?? 0;
        taken[word.length++] = byte;
        byte = packed[++at] ?? END;
      }
      if (byte >= END) {
        word.common = (byte & COMMON) > 0;
        word.offensive = (byte & OFFENSIVE) > 0;
        visit(word);
      }
    }
    while (byte < END) byte = packed[++at] ?? END;
  }
}

export function wordsFrom(packed: Uint8Array, letters: string): ListedWord[] {
  const found: ListedWord[] = [];
  visitWords(packed, letters, (word) =>
    found.push({ word: word.spell(), common: word.common, offensive: word.offensive }),
  );
  return found;
}
