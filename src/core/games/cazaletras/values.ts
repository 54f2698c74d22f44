// Stored matches are scored again on every replay: new values need a new field in the set-up.
const LETTERS_BY_VALUE = {
  1: 'aeoisnrult',
  2: 'dg',
  3: 'cbmp',
  4: 'hfvy',
  5: 'q',
  8: 'jñx',
  10: 'z',
};

export const LETTER_VALUES: ReadonlyMap<string, number> = new Map(
  Object.entries(LETTERS_BY_VALUE).flatMap(([value, letters]) =>
    [...letters].map((letter): [string, number] => [letter, Number(value)]),
  ),
);

export function valueOf(word: string): number {
  let sum = 0;
  for (const letter of word) sum += LETTER_VALUES.get(letter) ?? 0;
  return sum;
}

export function pointsFor(word: string, onFullGrid: boolean): number {
  return onFullGrid ? Math.ceil(valueOf(word) / 2) : valueOf(word);
}
