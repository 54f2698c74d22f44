/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import { ALPHABET } from '../../src/core/words/letters';
import { estimatedCost } from '../../src/core/solver/cost';
import { winningPattern } from '../../src/core/solver/patterns';

export function encode(words: readonly string[]): Uint8Array {
  return Uint8Array.from(words.join(''), (letter) => ALPHABET.indexOf(letter));
}

/**
 * The baseline: the same costs as `Ranker`, from the usual two passes over each pair of words. It
 * reads typed arrays and allocates nothing in its loops.
 */
export function plainCosts(guesses: Uint8Array, secrets: Uint8Array, length: number): Int32Array {
  const groupCosts = Int32Array.from({ length: secrets.length / length + 1 }, (_, size) =>
    estimatedCost(size),
  );
  const win = winningPattern(length);
  const groups = new Int32Array(win + 1);
  const unclaimed = new Uint8Array(ALPHABET.length);
  const costs = new Int32Array(guesses.length / length);

  for (let guess = 0; guess < guesses.length; guess += length) {
    groups.fill(0);
    for (let secret = 0; secret < secrets.length; secret += length) {
      for (let i = 0; i < length; i++) {
        if (guesses[guess + i] !== secrets[secret + i]) unclaimed[secrets[secret + i]!]!++;
      }
      let pattern = 0;
      for (let i = 0, weight = 1; i < length; i++, weight *= 3) {
        const letter = guesses[guess + i]!;
        if (letter === secrets[secret + i]) pattern += 2 * weight;
        else if (unclaimed[letter]! > 0) {
          unclaimed[letter]!--;
          pattern += weight;
        }
      }
      for (let i = 0; i < length; i++) unclaimed[secrets[secret + i]!] = 0;
      groups[pattern]!++;
    }
    let cost = 0;
    for (let pattern = 0; pattern < win; pattern++) cost += groupCosts[groups[pattern]!]!;
    costs[guess / length] = cost;
  }
  return costs;
}
