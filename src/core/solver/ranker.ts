/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import { MAX_LENGTH } from './patterns';
import { KERNELS, scratch, type Kernel } from './tally';
import { TERM_COUNT, type Term, type WordId, type WordTable } from './word-table';

const { columns, starts, groupCosts, costSteps } = scratch;
const NOT_BUILT = -1;

/**
 * Weighs many guesses against many candidates. Tens of thousands of guesses share a few hundred
 * terms, so each term's contribution to every candidate is worked out once, as a column, and a
 * guess's patterns are the sum of its columns.
 */
export class Ranker {
  private readonly kernel: Kernel;
  private readonly columnStarts = new Int32Array(TERM_COUNT);
  private columnsEnd = 0;

  constructor(
    private readonly table: WordTable,
    private readonly groupCost: (size: number) => number,
  ) {
    this.kernel = KERNELS[table.length];
  }

  /** For each guess, the summed cost of the groups that it leaves. A hit leaves nothing. */
  costs(guesses: readonly WordId[], candidates: readonly WordId[]): Int32Array {
    const { terms, length } = this.table;
    const { lanes, tally } = this.kernel;
    const width = Math.ceil(candidates.length / lanes);
    const spareLanes = width * lanes - candidates.length;
    this.setCosts(width * lanes);
    this.dropColumns();

    const costs = new Int32Array(guesses.length);
    for (let index = 0; index < guesses.length; index++) {
      if (this.columnsEnd + length * width > columns.length) this.dropColumns();
      const firstTerm = guesses[index]! * MAX_LENGTH;
      for (let slot = 0; slot < length; slot++) {
        const term = terms[firstTerm + slot]!;
        if (this.columnStarts[term] === NOT_BUILT) this.buildColumn(term, candidates);
        starts[slot] = this.columnStarts[term]!;
      }
      costs[index] = tally(width, spareLanes);
    }
    return costs;
  }

  private setCosts(count: number): void {
    if (count >= costSteps.length) throw new RangeError('Too many candidates to rank');
    for (let size = 0; size < count; size++) {
      groupCosts[size + 1] = this.groupCost(size + 1);
      costSteps[size] = groupCosts[size + 1]! - groupCosts[size]!;
    }
  }

  private buildColumn(term: Term, candidates: readonly WordId[]): void {
    const { lanes, laneBits } = this.kernel;
    this.columnStarts[term] = this.columnsEnd;
    for (let first = 0; first < candidates.length; first += lanes) {
      let packed = 0;
      for (let next = Math.min(first + lanes, candidates.length) - 1; next >= first; next--) {
        packed = packed * (1 << laneBits) + this.table.contribution(term, candidates[next]!);
      }
      columns[this.columnsEnd++] = packed;
    }
  }

  private dropColumns(): void {
    this.columnStarts.fill(NOT_BUILT);
    this.columnsEnd = 0;
  }
}
