/**
 * Costs count tries, summed over the candidates, in these fractions of a try. Whole numbers keep
 * every comparison exact, so the coach chooses alike on every machine.
 */
export const TRY = 256;

/**
 * About what it costs to find each of `size` candidates. One word is hit at once and the others
 * take at least two tries; the last term is the allowance for groups that one guess cannot part.
 */
export function estimatedCost(size: number): number {
  if (size === 0) return 0;
  const doublings = Math.max(0, Math.log2(size / 2));
  return Math.round(TRY * (2 * size - 1 + 0.05 * size * doublings * Math.sqrt(doublings)));
}
