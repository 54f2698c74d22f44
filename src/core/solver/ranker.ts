/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import { MAX_LENGTH, winningPattern } from './patterns';
import { LANE_BITS, LANES, scratch, tally } from './tally';
import { TERM_COUNT, type Term, type WordId, type WordTable } from './word-table';

const { columns, starts, groupCosts, costSteps } = scratch;
const NOT_BUILT = -1;

/**
 * Weighs many guesses against many candidates. Tens of thousands of guesses share a few hundred
 * terms, so each term's contribution to every candidate is worked out once, as a column, and a
 * guess's patterns are the sum of its columns.
 */
export class Ranker {
  private readonly columnStarts = new Int32Array(TERM_COUNT);
  private columnsEnd = 0;

  constructor(
    private readonly table: WordTable,
    private readonly groupCost: (size: number) => number,
  ) {}

  /** For each guess, the summed cost of the groups that it leaves. A hit leaves nothing. */
  costs(guesses: readonly WordId[], candidates: readonly WordId[]): Int32Array {
    const { terms, length } = this.table;
    const win = winningPattern(length);
    const width = Math.ceil(candidates.length / LANES);
    const spareLanes = width * LANES - candidates.length;
    this.setCosts(width * LANES);
    this.dropColumns();

    const costs = new Int32Array(guesses.length);
    for (let index = 0; index < guesses.length; index++) {
      if (this.columnsEnd + MAX_LENGTH * width > columns.length) this.dropColumns();
      const firstTerm = guesses[index]! * MAX_LENGTH;
      for (let slot = 0; slot < MAX_LENGTH; slot++) {
        const term = terms[firstTerm + slot]!;
        if (this.columnStarts[term] === NOT_BUILT) this.buildColumn(term, candidates);
        starts[slot] = this.columnStarts[term]!;
      }
      costs[index] = tally(width, spareLanes, win);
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
    this.columnStarts[term] = this.columnsEnd;
    for (let first = 0; first < candidates.length; first += LANES) {
      let packed = 0;
      for (let next = Math.min(first + LANES, candidates.length) - 1; next >= first; next--) {
        packed = packed * (1 << LANE_BITS) + this.table.contribution(term, candidates[next]!);
      }
      columns[this.columnsEnd++] = packed;
    }
  }

  private dropColumns(): void {
    this.columnStarts.fill(NOT_BUILT);
    this.columnsEnd = 0;
  }
}
