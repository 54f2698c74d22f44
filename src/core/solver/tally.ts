/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import type { WordLength } from '../words/lexicon';
import { MAX_LENGTH, type Pattern } from './patterns';

// The innermost loops of ranking, unrolled for each word length. Their arrays are private module
// constants because V8 then compiles their addresses and lengths into the code, which is much
// faster. No result depends on what an earlier ranking left in them. Adding under `| 0` spares a
// check for overflow.

/**
 * Each element packs several candidates side by side, in lanes, so one addition serves them all.
 * A double holds whole numbers of 53 bits exactly, and so more lanes than an integer.
 */
const columns = new Float64Array(1 << 19);
/** Where the columns of the guess in hand begin. */
const starts = new Int32Array(MAX_LENGTH);
/** The cost of a group of each size. */
const groupCosts = new Int32Array(1 << 16);
/** What one more candidate adds to the cost of a group of each size. */
const costSteps = new Int32Array(1 << 16);
/** By pattern. All zero between guesses. */
const groupSizes = new Uint16Array(1 << 12);
/** The same at five letters, where whole integers are quicker and still fit the nearest cache. */
const byteCounts = new Int32Array(1 << 8);

/** For the ranker to fill. */
export const scratch = { columns, starts, groupCosts, costSteps };

/** Adds a candidate to a pattern's group, and returns the new cost. */
const join = (cost: number, pattern: Pattern) => (cost + costSteps[groupSizes[pattern]!++]!) | 0;

const at = (start: number, index: number) => columns[(start + index) | 0]!;

/** Takes the spare lanes, which hold pattern 0, and a hit out of the cost, and clears the groups. */
function settle(cost: number, spareLanes: number, win: Pattern): number {
  const blank = groupSizes[0]!;
  const surplus =
    groupCosts[blank]! - groupCosts[blank - spareLanes]! + groupCosts[groupSizes[win]!]!;
  groupSizes.fill(0, 0, win + 1);
  return cost - surplus;
}

function countBytes(lanes: number): void {
  byteCounts[lanes & 0xff]!++;
  byteCounts[(lanes >> 8) & 0xff]!++;
  byteCounts[(lanes >> 16) & 0xff]!++;
}

/** Five letters have so few patterns that it is quicker to count first and cost the groups after. */
function tallyFive(width: number, spareLanes: number): number {
  const a = starts[0]!,
    b = starts[1]!,
    c = starts[2]!,
    d = starts[3]!,
    e = starts[4]!;
  for (let i = 0; i < width; i++) {
    const sum = at(a, i) + at(b, i) + at(c, i) + at(d, i) + at(e, i);
    countBytes(sum | 0);
    countBytes((sum * 2 ** -24) | 0);
  }
  const win = 3 ** 5 - 1;
  byteCounts[0]! -= spareLanes;
  byteCounts[win] = 0;
  let cost = 0;
  for (let pattern = 0; pattern < win; pattern++) {
    cost = (cost + groupCosts[byteCounts[pattern]!]!) | 0;
    byteCounts[pattern] = 0;
  }
  return cost;
}

function tallySix(width: number, spareLanes: number): number {
  const a = starts[0]!,
    b = starts[1]!,
    c = starts[2]!,
    d = starts[3]!,
    e = starts[4]!,
    f = starts[5]!;
  let cost = 0;
  for (let i = 0; i < width; i++) {
    const sum = at(a, i) + at(b, i) + at(c, i) + at(d, i) + at(e, i) + at(f, i);
    const low = sum | 0;
    const high = (sum * 2 ** -30) | 0;
    cost = join(cost, low & 0x3ff);
    cost = join(cost, (low >> 10) & 0x3ff);
    cost = join(cost, (low >> 20) & 0x3ff);
    cost = join(cost, high & 0x3ff);
    cost = join(cost, high >> 10);
  }
  return settle(cost, spareLanes, 3 ** 6 - 1);
}

function tallySeven(width: number, spareLanes: number): number {
  const a = starts[0]!,
    b = starts[1]!,
    c = starts[2]!,
    d = starts[3]!,
    e = starts[4]!,
    f = starts[5]!,
    g = starts[6]!;
  let cost = 0;
  for (let i = 0; i < width; i++) {
    const sum = at(a, i) + at(b, i) + at(c, i) + at(d, i) + at(e, i) + at(f, i) + at(g, i);
    const low = sum | 0;
    const high = (sum * 2 ** -24) | 0;
    cost = join(cost, low & 0xfff);
    cost = join(cost, (low >> 12) & 0xfff);
    cost = join(cost, high & 0xfff);
    cost = join(cost, high >> 12);
  }
  return settle(cost, spareLanes, 3 ** 7 - 1);
}

export interface Kernel {
  lanes: number;
  laneBits: number;
  /** Adds up `width` elements of the guess's columns, groups the candidates and returns the cost. */
  tally: (width: number, spareLanes: number) => number;
}

/** 3⁵ patterns fit in 8 bits, 3⁶ in 10 and 3⁷ in 12, so no sum carries into the next lane. */
export const KERNELS: Record<WordLength, Kernel> = {
  5: { lanes: 6, laneBits: 8, tally: tallyFive },
  6: { lanes: 5, laneBits: 10, tally: tallySix },
  7: { lanes: 4, laneBits: 12, tally: tallySeven },
};
