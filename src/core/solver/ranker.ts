/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import { MAX_LENGTH, PATTERN_COUNT, winningPattern } from './patterns';
import { TERM_COUNT, type Term, type WordId, type WordTable } from './word-table';

export class Ranker {
  private readonly steps: Int32Array;
  private readonly counts = new Int32Array(PATTERN_COUNT);
  private readonly columnStarts = new Int32Array(TERM_COUNT);
  private columns = new Int32Array(0);
  private used = 0;

  constructor(
    private readonly table: WordTable,
    groupCost: (size: number) => number,
  ) {
    this.steps = Int32Array.from(table.words, (_, size) => groupCost(size + 1) - groupCost(size));
  }

  /** For each guess, the summed cost of the groups that it leaves. A hit leaves nothing. */
  costs(guesses: readonly WordId[], candidates: readonly WordId[]): Int32Array {
    const { terms, length } = this.table;
    const { counts, steps } = this;
    const size = candidates.length;
    const pairs = size >> 1;
    const win = winningPattern(length);
    const costs = new Int32Array(guesses.length);
    this.columnStarts.fill(-1);
    this.used = 0;
    counts.fill(0);
    let floor = 0;
    for (let index = 0; index < guesses.length; index++) {
      const at = guesses[index]! * MAX_LENGTH;
      const a = this.column(terms[at]!, candidates);
      const b = this.column(terms[at + 1]!, candidates);
      const c = this.column(terms[at + 2]!, candidates);
      const d = this.column(terms[at + 3]!, candidates);
      const e = this.column(terms[at + 4]!, candidates);
      const f = this.column(terms[at + 5]!, candidates);
      const g = this.column(terms[at + 6]!, candidates);
      const { columns } = this;
      let cost = 0;
      for (let i = 0; i * 2 < size; i++) {
        const both =
          columns[a + i]! +
          columns[b + i]! +
          columns[c + i]! +
          columns[d + i]! +
          columns[e + i]! +
          columns[f + i]! +
          columns[g + i]!;
        let seen = Math.max(counts[both & 0xffff]! - floor, 0);
        counts[both & 0xffff] = floor + seen + 1;
        cost += steps[seen]!;
        if (i === pairs) break;
        seen = Math.max(counts[both >> 16]! - floor, 0);
        counts[both >> 16] = floor + seen + 1;
        cost += steps[seen]!;
      }
      costs[index] = counts[win]! > floor ? cost - steps[0]! : cost;
      floor += size;
    }
    return costs;
  }

  private column(term: Term, candidates: readonly WordId[]): number {
    const start = this.columnStarts[term]!;
    return start >= 0 ? start : this.addColumn(term, candidates);
  }

  private addColumn(term: Term, candidates: readonly WordId[]): number {
    const start = this.used;
    this.used += (candidates.length + 1) >> 1;
    if (this.used > this.columns.length) {
      const larger = new Int32Array(this.used * 2);
      larger.set(this.columns);
      this.columns = larger;
    }
    for (let i = 0; i < candidates.length; i += 2) {
      const low = this.table.contribution(term, candidates[i]!);
      const high =
        i + 1 < candidates.length ? this.table.contribution(term, candidates[i + 1]!) : 0;
      this.columns[start + (i >> 1)] = low | (high << 16);
    }
    return (this.columnStarts[term] = start);
  }
}
