export const ALPHABET = 'abcdefghijklmnñopqrstuvwxyz';
export const ACCENTED_VOWELS = 'áéíóúü';
/** Every letter of a word as it is spelt. Both alphabets fit in a pattern's brackets. */
export const SPELLED_ALPHABET = ALPHABET + ACCENTED_VOWELS;

const PLAIN: Record<string, string> = { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u', ü: 'u' };
const ACCENTED = new RegExp(`[${ACCENTED_VOWELS}]`, 'g');

/** Matches a text of `min` to `max` characters, all of them in `alphabet`. */
export const madeOf = (alphabet: string, min = 1, max?: number): RegExp =>
  new RegExp(`^[${alphabet}]{${min},${max ?? ''}}$`);

export const FOLDED_LETTER = madeOf(ALPHABET, 1, 1);
export const SPELLED_WORD = madeOf(SPELLED_ALPHABET);

/** Lower case and NFC: the form in which every word is compared and stored. */
export function normalize(text: string): string {
  return text.toLowerCase().normalize('NFC');
}

/** Drops tildes and diaereses from normalized text. Ñ is a letter of its own and stays. */
export function fold(text: string): string {
  return text.replace(ACCENTED, (letter) => PLAIN[letter] ?? letter);
}

/** The Spanish letters in typed or pasted text, tildes kept. */
export function lettersIn(text: string): string[] {
  return [...normalize(text)].filter((character) => SPELLED_WORD.test(character));
}

export function countOf(letter: string, text: string): number {
  return text.split(letter).length - 1;
}
