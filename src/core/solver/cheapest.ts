/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import type { WordId } from './word-table';

/** The `count` words of least cost, the cheapest first. Ties keep the order of `words`. */
export function cheapest(words: readonly WordId[], costs: Int32Array, count: number): WordId[] {
  let kept: number[] = [];
  let bar = Infinity;
  const trim = () => kept.sort((a, b) => costs[a]! - costs[b]! || a - b).slice(0, count);
  for (let index = 0; index < words.length; index++) {
    if (costs[index]! >= bar) continue;
    if (kept.push(index) < 2 * count) continue;
    kept = trim();
    bar = costs[kept[count - 1]!]!;
  }
  return trim().map((index) => words[index]!);
}
