import type { Mark } from '../tiles/scoring';

/** A row of marks as one base-3 number, the first position in the lowest digit. */
export type Pattern = number;

export const MAX_LENGTH = 7;

/** A set of positions is a bit mask, so there are this many. */
export const POSITION_SETS = 1 << MAX_LENGTH;

const DIGIT: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };

export function patternOf(marks: readonly Mark[]): Pattern {
  return marks.reduce((sum, mark, position) => sum + DIGIT[mark] * 3 ** position, 0);
}

export function winningPattern(length: number): Pattern {
  return 3 ** length - 1;
}

export function sizeOfSet(positions: number): number {
  let size = 0;
  for (let rest = positions; rest !== 0; rest &= rest - 1) size++;
  return size;
}

function contribution(inGuess: number, inSecret: number): Pattern {
  let unclaimed = sizeOfSet(inSecret & ~inGuess);
  let sum = 0;
  for (let bit = 1, weight = 1; bit <= inGuess; bit *= 2, weight *= 3) {
    if (inGuess & inSecret & bit) sum += DIGIT.correct * weight;
    else if (inGuess & bit && unclaimed-- > 0) sum += DIGIT.present * weight;
  }
  return sum;
}

/**
 * A letter's marks depend only on where it stands in the guess and in the secret, so a pattern is
 * the sum of one entry for each distinct letter: `[inGuess * POSITION_SETS + inSecret]`.
 */
export const CONTRIBUTIONS = Uint16Array.from({ length: POSITION_SETS ** 2 }, (_, index) =>
  contribution(Math.floor(index / POSITION_SETS), index % POSITION_SETS),
);
