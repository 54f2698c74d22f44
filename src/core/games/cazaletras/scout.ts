import { seededRandom } from '../../values/random';
import { bestWord, bestWords } from './best-words';
import { chooseWord, type ComputerTurn } from './computer';
import { drawGrid } from './grid';
import { MIN_WORD_LENGTH } from './limits';
import { visitWords } from './word-search';

/** A grid is dealt only if it offers this many common words. */
export const PLENTY_OF_WORDS = 300;
const MAX_DRAWS = 50;

/** The queries of Cazaletras that need the whole word list. */
export class Scout {
  constructor(private readonly packed: Uint8Array) {}

  /** Offensive words aside. */
  bestWord(grid: string): string | null {
    return bestWord(this.packed, grid);
  }

  /** The best of the words that people know. */
  commonWord(grid: string): string | null {
    return bestWords(this.packed, grid, { perLength: 1, commonOnly: true })[0] ?? null;
  }

  /** The same, or the best of all when none of those is left. */
  wordToShow(grid: string): string | null {
    return this.commonWord(grid) ?? this.bestWord(grid);
  }

  deal(side: number, seed: number): string {
    const random = seededRandom(seed);
    for (let draws = 1; ; draws++) {
      const grid = drawGrid(side, random);
      let common = 0;
      visitWords(
        this.packed,
        grid,
        (seen) => (common += Number(seen.common && seen.length >= MIN_WORD_LENGTH)),
      );
      if (common >= PLENTY_OF_WORDS || draws === MAX_DRAWS) return grid;
    }
  }

  chooseWord(turn: ComputerTurn, seed: number): string | null {
    return chooseWord(this.packed, turn, seededRandom(seed));
  }
}
