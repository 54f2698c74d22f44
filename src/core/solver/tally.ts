/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import { MAX_LENGTH, type Pattern } from './patterns';

// The innermost loop of ranking. Its arrays are private module constants because V8 then compiles
// their addresses and lengths into the code, which is much faster. No result depends on what an
// earlier ranking left in them. Adding under `| 0` spares a check for overflow.

/** A double holds 53 bits exactly, and 3⁷ patterns fit in 12, so no sum carries into the next lane. */
export const LANES = 4;
export const LANE_BITS = 12;

/** Each element packs several candidates side by side, in lanes, so one addition serves them all. */
const columns = new Float64Array(1 << 19);
/** Where the columns of the guess in hand begin. A short word's spare slots have one of zeros. */
const starts = new Int32Array(MAX_LENGTH);
/** The cost of a group of each size. */
const groupCosts = new Int32Array(1 << 16);
/** What one more candidate adds to the cost of a group of each size. */
const costSteps = new Int32Array(1 << 16);
/** By pattern. All zero between guesses. */
const groupSizes = new Uint16Array(1 << LANE_BITS);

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

/** Adds up `width` elements of the guess's columns, groups the candidates and returns the cost. */
export function tally(width: number, spareLanes: number, win: Pattern): number {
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
  return settle(cost, spareLanes, win);
}
