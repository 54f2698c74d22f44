import { shuffled, type Random } from '../values/random';

/** Places in a list, from `start` up to but not including `end`. */
export interface Portion {
  start: number;
  end: number;
}

/** The fewest portions of at most `most`, as even as can be, so that none is left with a word or two. */
export function portionsOf(count: number, most: number): Portion[] {
  const length = Math.ceil(count / most);
  const edge = (index: number) => Math.ceil((index * count) / length);
  return Array.from({ length }, (_, index) => ({ start: edge(index), end: edge(index + 1) }));
}

/** An order in which no item keeps its place, if there are two or more. */
export function displaced<Item>(items: readonly Item[], random: Random): Item[] {
  const ring = shuffled([...items.entries()], random);
  const moved = [...items];
  ring.forEach(([, item], at) => (moved[ring[(at + 1) % ring.length]?.[0] ?? 0] = item));
  return moved;
}

/** What a grid could take of its words. Null if it is not worth printing. */
type Build<Word, Grid> = (words: Word[]) => { grid: Grid; left: Word[] } | null;

/** Deals words into grids of about `most`. One that a grid cannot take is offered to the next. */
export function dealGrids<Word, Grid>(
  words: readonly Word[],
  most: number,
  random: Random,
  build: Build<Word, Grid>,
): { grids: Grid[]; left: Word[] } {
  const dealt = shuffled(words, random);
  const grids: Grid[] = [];
  let left: Word[] = [];
  for (const { start, end } of portionsOf(dealt.length, most)) {
    // Only a few go on, or words that fit nowhere would make each grid more work than the last.
    const offered = [...left.splice(0, most / 5), ...dealt.slice(start, end)];
    const built = build(offered);
    if (built) grids.push(built.grid);
    left = [...(built?.left ?? offered), ...left];
  }
  return { grids, left };
}
