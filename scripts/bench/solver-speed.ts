import { deepStrictEqual } from 'node:assert';
import { estimatedCost } from '../../src/core/solver/cost';
import { Ranker } from '../../src/core/solver/ranker';
import { Vocabulary } from '../../src/core/solver/vocabulary';
import type { TestedLists } from '../dictionaries/coach-lists';
import { median } from './numbers';
import { encode, plainCosts } from './solver-plain-ranking';

const PAIRED_RUNS = 5;

/** In processor time, which other programs disturb less than the clock's. */
function timed(rank: () => Int32Array): { costs: Int32Array; ms: number } {
  const start = process.cpuUsage();
  const costs = rank();
  const { user, system } = process.cpuUsage(start);
  return { costs, ms: (user + system) / 1000 };
}

/** Ranks every accepted word against every secret, both ways in turn, and takes the medians. */
export function measureSpeed(lists: TestedLists) {
  // In the coach's own order, the best-known words first.
  const vocabulary = new Vocabulary(lists.forms, lists.accepted());
  const { table } = vocabulary;
  const guesses = table.words.map((_, id) => id);
  const secrets = vocabulary.idsOf(lists.secrets);
  const ranker = new Ranker(table, estimatedCost);
  const guessLetters = encode(table.words);
  const secretLetters = encode(secrets.map((id) => table.word(id)));
  const pairedRun = () => {
    const plain = timed(() => plainCosts(guessLetters, secretLetters, table.length));
    const fast = timed(() => ranker.costs(guesses, secrets));
    deepStrictEqual(fast.costs, plain.costs);
    return { plainMs: plain.ms, fastMs: fast.ms };
  };
  // The first pair only lets V8 compile both.
  const runs = Array.from({ length: 1 + PAIRED_RUNS }, pairedRun).slice(1);
  const pairs = guesses.length * secrets.length;
  return {
    size: `${guesses.length} × ${secrets.length}`,
    plainPairsPerMs: pairs / median(runs.map(({ plainMs }) => plainMs)),
    fastPairsPerMs: pairs / median(runs.map(({ fastMs }) => fastMs)),
    speedup: median(runs.map(({ plainMs, fastMs }) => plainMs / fastMs)),
  };
}
