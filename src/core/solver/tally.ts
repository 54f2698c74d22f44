/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import type { WordLength } from '../words/lexicon';
import { MAX_LENGTH, type Pattern } from './patterns';

// The innermost loops of ranking, unrolled for each word length. Their arrays are private module
// constants because V8 then compiles their addresses and lengths into the code, which is much
// faster. No result depends on what an earlier ranking left in them.

/** Each element packs several candidates side by side, in lanes, so one addition serves them all. */
const columns = new Int32Array(1 << 20);
/** Where the columns of the guess in hand begin. */
const starts = new Int32Array(MAX_LENGTH);
/** What one more candidate adds to the cost of a group of each size. */
const costSteps = new Int32Array(1 << 16);
/** By pattern. All zero between guesses. */
const groupSizes = new Uint16Array(1 << 12);

/** For the ranker to fill. */
export const scratch = { columns, starts, costSteps };

/** Adds a candidate to a pattern's group, and returns what that adds to the cost. */
const join = (pattern: Pattern) => costSteps[groupSizes[pattern]!++]!;

function tallyFive(width: number): number {
  const a = starts[0]!,
    b = starts[1]!,
    c = starts[2]!,
    d = starts[3]!,
    e = starts[4]!;
  let cost = 0;
  for (let i = 0; i < width; i++) {
    const sum =
      (columns[a + i]! + columns[b + i]! + columns[c + i]! + columns[d + i]! + columns[e + i]!) | 0;
    cost =
      (cost +
        join(sum & 0xff) +
        join((sum >> 8) & 0xff) +
        join((sum >> 16) & 0xff) +
        join(sum >>> 24)) |
      0;
  }
  return cost;
}

function tallySix(width: number): number {
  const a = starts[0]!,
    b = starts[1]!,
    c = starts[2]!,
    d = starts[3]!,
    e = starts[4]!,
    f = starts[5]!;
  let cost = 0;
  for (let i = 0; i < width; i++) {
    const sum =
      (columns[a + i]! +
        columns[b + i]! +
        columns[c + i]! +
        columns[d + i]! +
        columns[e + i]! +
        columns[f + i]!) |
      0;
    cost = (cost + join(sum & 0x3ff) + join((sum >> 10) & 0x3ff) + join((sum >> 20) & 0x3ff)) | 0;
  }
  return cost;
}

function tallySeven(width: number): number {
  const a = starts[0]!,
    b = starts[1]!,
    c = starts[2]!,
    d = starts[3]!,
    e = starts[4]!,
    f = starts[5]!,
    g = starts[6]!;
  let cost = 0;
  for (let i = 0; i < width; i++) {
    const sum =
      (columns[a + i]! +
        columns[b + i]! +
        columns[c + i]! +
        columns[d + i]! +
        columns[e + i]! +
        columns[f + i]! +
        columns[g + i]!) |
      0;
    cost = (cost + join(sum & 0xfff) + join((sum >> 12) & 0xfff)) | 0;
  }
  return cost;
}

export interface Kernel {
  lanes: number;
  laneBits: number;
  /** Adds up `width` elements of the guess's columns, groups the candidates and returns the cost. */
  tally: (width: number) => number;
}

/** 3⁵ patterns fit in 8 bits, 3⁶ in 10 and 3⁷ in 12, so no sum carries into the next lane. */
export const KERNELS: Record<WordLength, Kernel> = {
  5: { lanes: 4, laneBits: 8, tally: tallyFive },
  6: { lanes: 3, laneBits: 10, tally: tallySix },
  7: { lanes: 2, laneBits: 12, tally: tallySeven },
};

/** Takes candidates out of a pattern's group, if it has any, and returns what they had cost. */
export function withdraw(pattern: Pattern, count: number): number {
  let cost = 0;
  for (let left = Math.min(count, groupSizes[pattern]!); left > 0; left--) {
    cost += costSteps[--groupSizes[pattern]!]!;
  }
  return cost;
}

export function clearGroups(patternCount: number): void {
  groupSizes.fill(0, 0, patternCount);
}
