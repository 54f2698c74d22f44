import { deepStrictEqual } from 'node:assert';
import { estimatedCost } from '../../src/core/solver/cost';
import { Ranker } from '../../src/core/solver/ranker';
import type { Vocabulary } from '../../src/core/solver/vocabulary';
import { timed } from './numbers';
import { encode, plainCosts } from './solver-plain-ranking';

const ROUNDS = 3;

/** Ranks every accepted word against every secret, both ways in turn, and keeps each one's best. */
export function measureSpeed({ table, everyWord, secrets }: Vocabulary) {
  const ranker = new Ranker(table, estimatedCost);
  const guessLetters = encode(table.words);
  const secretLetters = encode(secrets.map((id) => table.word(id)));
  let plainMs = Infinity;
  let fastMs = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const plain = timed(() => plainCosts(guessLetters, secretLetters, table.length));
    const fast = timed(() => ranker.costs(everyWord, secrets));
    deepStrictEqual(fast.result, plain.result);
    plainMs = Math.min(plainMs, plain.ms);
    fastMs = Math.min(fastMs, fast.ms);
  }
  const pairs = everyWord.length * secrets.length;
  return {
    plainPairsPerMs: pairs / plainMs,
    fastPairsPerMs: pairs / fastMs,
    speedup: plainMs / fastMs,
  };
}
