import { ALPHABET, fold } from '../../words/letters';

/** Spanish has almost no words with K or W. */
export const RING_LETTERS = [...ALPHABET].filter((letter) => !'kw'.includes(letter));

/** So few words start with these that their word only has to hold them. */
const INNER_LETTERS = 'ñxy';

export const holds = (word: string, letter: string): boolean => fold(word).includes(letter);
export const startsWith = (word: string, letter: string): boolean => fold(word).startsWith(letter);

/** Whether a word of the dictionary may stand at this letter. */
export const fits = (word: string, letter: string): boolean =>
  INNER_LETTERS.includes(letter) ? holds(word, letter) : startsWith(word, letter);

/**
 * Gives as many of a list's words as it can a letter each: first those that start with one, and then
 * those that hold one which is still free. Given only the words that it placed, it places them alike.
 */
export function lettersFor<Item extends { word: string }>(
  items: readonly Item[],
): Map<Item, string> {
  const letters = new Map<Item, string>();
  const free = new Set(RING_LETTERS);
  for (const has of [startsWith, holds]) {
    for (const item of items) {
      const letter = letters.has(item) ? undefined : [...free].find((each) => has(item.word, each));
      if (letter && free.delete(letter)) letters.set(item, letter);
    }
  }
  return letters;
}
