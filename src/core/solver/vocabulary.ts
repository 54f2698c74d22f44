/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import { WEIGHTS } from './pool';
import { FAME, type Form } from '../words/coach-lists';
import { WordTable, type WordId } from './word-table';

/**
 * A pool and the common words as ids. The pool comes first and keeps its order, so the first of
 * any candidates is the best known, and settling a tie by id prefers a word that people know.
 */
export class Vocabulary {
  readonly table: WordTable;
  /** The ids of the pool. */
  readonly possible: readonly WordId[];
  /** What the coach says: everyday and common words. */
  readonly familiar: readonly WordId[];
  private readonly weights: Uint8Array;

  constructor(
    readonly pool: readonly Form[],
    common: readonly string[],
  ) {
    const unplaced = new Set(common);
    const isFamiliar = pool.map(
      ({ word, fame }) => unplaced.delete(word) || fame === FAME.everyday,
    );
    const words = [...pool.map(({ word }) => word), ...unplaced];
    const ids = words.map((_, id) => id);
    this.table = new WordTable(words);
    this.possible = ids.slice(0, pool.length);
    this.familiar = ids.filter((id) => isFamiliar[id] ?? true);
    this.weights = Uint8Array.from(pool.map(({ fame }) => WEIGHTS[fame]!));
  }

  /** Of those words that are in the pool. */
  idsOf(words: readonly string[]): WordId[] {
    const wanted = new Set(words);
    return this.possible.filter((id) => wanted.has(this.table.word(id)));
  }

  form(candidate: WordId): Form {
    return this.pool[candidate]!;
  }

  weight(candidate: WordId): number {
    return this.weights[candidate]!;
  }

  /** The candidates that are as well known as the first. */
  likeliest(candidates: readonly WordId[]): WordId[] {
    return candidates.filter((id) => this.weights[id] === this.weights[candidates[0]!]);
  }
}
