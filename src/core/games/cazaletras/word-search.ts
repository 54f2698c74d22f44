import { ALPHABET } from '../../words/letters';
import { COMMON, END, OFFENSIVE, type ListedWord } from '../../words/packed-words';
import { valueOf } from './values';

// The search runs on the packed words as they are, and skips all those under an impossible prefix.
const LONGEST = 64;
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
