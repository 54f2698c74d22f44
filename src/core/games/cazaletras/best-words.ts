import { lettersLeft } from './grid';
import { MIN_WORD_LENGTH } from './limits';
import { visitWords } from './word-search';

export interface Search {
  /** How many to keep of each length. */
  perLength: number;
  longest?: number;
  commonOnly?: boolean;
}

/** The best words that the game may show or play on a grid, best first. A common word wins a tie. */
export function bestWords(packed: Uint8Array, grid: string, search: Search): string[] {
  const { perLength, longest = Infinity, commonOnly = false } = search;
  const byLength: { word: string; merit: number }[][] = [];
  const bestFirst = (a: { merit: number }, b: { merit: number }) => b.merit - a.merit;
  visitWords(packed, lettersLeft(grid), (seen) => {
    if (seen.length < MIN_WORD_LENGTH || seen.length > longest) return;
    if (seen.offensive || (commonOnly && !seen.common)) return;
    const merit = seen.value * 2 + Number(seen.common);
    const kept = (byLength[seen.length] ??= []);
    if (merit <= (kept[perLength - 1]?.merit ?? 0)) return;
    kept.push({ word: seen.spell(), merit });
    kept.sort(bestFirst).splice(perLength);
  });
  return byLength
    .flat()
    .sort(bestFirst)
    .map(({ word }) => word);
}

export const bestWord = (packed: Uint8Array, grid: string): string | null =>
  bestWords(packed, grid, { perLength: 1 })[0] ?? null;
