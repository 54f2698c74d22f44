import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCoachLists } from '../../../scripts/dictionaries/coach-lists';
import { scoreGuess } from '../../../src/core/tiles/scoring';
import { patternOf } from '../../../src/core/solver/patterns';
import { Ranker } from '../../../src/core/solver/ranker';
import { WordTable } from '../../../src/core/solver/word-table';
import { wordLists } from './arbitraries';

// Unlike a square, this tells nearly all splits apart.
const groupCost = (size) => size ** 3 + 7 * size;

function costByTheRules(guess, secrets) {
  const sizes = new Map();
  for (const secret of secrets.filter((word) => word !== guess)) {
    const marks = scoreGuess(secret, guess).join();
    sizes.set(marks, (sizes.get(marks) ?? 0) + 1);
  }
  return [...sizes.values()].reduce((sum, size) => sum + groupCost(size), 0);
}

describe('the fast path agrees with the game', () => {
  test('on the pattern of every pair, even for a guess outside the table', () => {
    fc.assert(
      fc.property(wordLists(12), (words) => {
        const table = new WordTable(words.slice(1));
        const ids = table.words.map((_, id) => id);
        for (const guess of words) {
          const groups = table.split(guess, ids);
          for (const id of ids) {
            expect(groups.get(patternOf(scoreGuess(table.word(id), guess)))).toContain(id);
          }
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('on the cost of every guess, as one ranker goes from set to set', () => {
    fc.assert(
      fc.property(
        wordLists(150),
        fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
        (words, cuts) => {
          const table = new WordTable(words);
          const ranker = new Ranker(table, groupCost);
          const ids = words.map((_, id) => id);
          for (const cut of cuts) {
            const candidates = ids.slice(cut % ids.length);
            const secrets = candidates.map((id) => words[id]);
            expect([...ranker.costs(ids, candidates)]).toEqual(
              words.map((guess) => costByTheRules(guess, secrets)),
            );
          }
        },
      ),
      { seed: 2, numRuns: 60 },
    );
  });

  test('on so many candidates that their columns do not all fit at once', () => {
    const table = new WordTable(readCoachLists(7).accepted());
    const ids = table.words.map((_, id) => id);
    const guesses = ids.filter((id) => id % 1500 === 0);
    const costs = new Ranker(table, (size) => size * size).costs(guesses, ids);
    const costBySplit = (guess) =>
      [...table.split(table.word(guess), ids).values()].reduce(
        (sum, { length }) => sum + length ** 2,
        -1,
      );
    expect([...costs]).toEqual(guesses.map(costBySplit));
  });
});
