export const ALPHABET = 'abcdefghijklmnñopqrstuvwxyz';

const PLAIN: Record<string, string> = { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u', ü: 'u' };
const ACCENTED = /[áéíóúü]/g;

export const FOLDED_WORD = /^[a-zñ]+$/;
export const SPELLED_WORD = /^[a-zñáéíóúü]+$/;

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
