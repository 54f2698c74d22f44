import { ALPHABET } from '../words/letters';
import { sizeOfSet, type Pattern } from './patterns';
import type { WordId, WordTable } from './word-table';

interface Demand {
  letter: number;
  greens: number;
  copies: number;
}

function demandsOf(guess: string, pattern: Pattern): Demand[] {
  const demands = new Map<string, Demand>();
  [...guess].forEach((letter, position) => {
    const digit = Math.floor(pattern / 3 ** position) % 3;
    if (digit === 0) return;
    const demand = demands.get(letter) ?? {
      letter: ALPHABET.indexOf(letter),
      greens: 0,
      copies: 0,
    };
    demand.copies++;
    if (digit === 2) demand.greens |= 1 << position;
    demands.set(letter, demand);
  });
  return [...demands.values()];
}

/** The words that «Modo difícil» allows after this row: `hardModeBreaches`, fast enough to search. */
export function allowedAfter(
  table: WordTable,
  words: readonly WordId[],
  guess: string,
  pattern: Pattern,
): readonly WordId[] {
  let allowed = words;
  for (const { letter, greens, copies } of demandsOf(guess, pattern)) {
    allowed = allowed.filter((id) => {
      const positions = table.positionsOf(letter, id);
      return (positions & greens) === greens && sizeOfSet(positions) >= copies;
    });
  }
  return allowed;
}
