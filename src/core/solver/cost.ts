/**
 * Costs count tries, summed over the candidates, in these fractions of a try. Whole numbers keep
 * every comparison exact, so the coach chooses alike on every machine.
 */
export const TRY = 256;

/** What a lost game is taken to cost beyond its last try. */
const LOSS = 3;

/** Words that the colours have not told apart. Weights are in units of the likeliest candidate. */
export interface Group {
  weight: number;
  heaviest: number;
}

/**
 * About what it costs to find the secret in a group. Its best-known word is hit at once and the
 * others take at least two tries; the allowance is for groups that one guess cannot part.
 */
export function groupCost({ weight, heaviest }: Group, triesLeft: number): number {
  if (triesLeft === 0) return Math.round(TRY * LOSS * weight);
  if (triesLeft === 1) return Math.round(TRY * (weight + LOSS * (weight - heaviest)));
  const doublings = Math.max(0, Math.log2(weight / 2));
  const allowance = 0.05 * weight * doublings * Math.sqrt(doublings);
  return Math.round(TRY * (2 * weight - heaviest + allowance));
}

/** The same for equally likely words, with tries to spare. */
export const estimatedCost = (size: number): number =>
  size === 0 ? 0 : groupCost({ weight: size, heaviest: 1 }, Infinity);
