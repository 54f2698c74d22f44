import { normalize, SPELLED_WORD } from '../words/letters';

const [GRAVE, ACUTE, TILDE, DIAERESIS] = ['\u0300', '\u0301', '\u0303', '\u0308'];

/** Signs that mark the letter after them, for keyboards with no dead keys. */
const MARKS = new Map([
  ["'", ACUTE],
  ['´', ACUTE],
  ['`', ACUTE],
  ['"', DIAERESIS],
  ['¨', DIAERESIS],
  ['~', TILDE],
]);

/** An English keyboard has it where a Spanish one has Ñ. */
const KEY_FOR_ENYE = ';';
/** Longer than any word with the spaces and signs that are copied along with it. */
export const LONGEST_PASTE = 200;

export const isMarkKey = (key: string): boolean => MARKS.has(key);

/** What `key` writes after `before`, where that is a Spanish letter that the keyboard may lack. */
export function composed(before: string, key: string): string | null {
  const letter = (key + (MARKS.get(before) ?? '')).normalize('NFC');
  return letter !== key && SPELLED_WORD.test(normalize(letter)) ? letter : null;
}

export const standIn = (key: string): string => (key === KEY_FOR_ENYE ? 'ñ' : key);

export type TypingProblem =
  | { reason: 'too-long' | 'other-alphabet' | 'not-a-letter' }
  | { reason: 'not-spanish'; character: string };

/** The letters of a key, a composition or a paste. Spanish has no grave accent: it is a slip for a tilde. */
export function readLetters(text: string): { letters: string } | TypingProblem {
  if (text.length > LONGEST_PASTE) return { reason: 'too-long' };
  const mended = normalize(text.normalize('NFD').replaceAll(GRAVE, ACUTE));
  const letters = mended.match(/\p{L}/gu) ?? [];
  const stranger = letters.find((letter) => !SPELLED_WORD.test(letter));
  if (stranger === undefined && letters.length > 0) return { letters: letters.join('') };
  if (stranger === undefined) return { reason: 'not-a-letter' };
  return /\p{Script=Latin}/u.test(stranger)
    ? { reason: 'not-spanish', character: stranger }
    : { reason: 'other-alphabet' };
}
