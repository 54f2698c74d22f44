import { fold } from '../words/letters';

/** One place of a typed word beside the right one. A letter that is not there is empty. */
export interface LetterMark {
  kind: 'same' | 'tilde' | 'changed' | 'missing' | 'extra';
  typed: string;
  wanted: string;
}

/** A tilde costs less than a letter, so that vowels line up with themselves. */
const COSTS = { same: 0, tilde: 1, changed: 4, missing: 4, extra: 4 };

function markOf(typed = '', wanted = ''): LetterMark {
  if (typed === '' || wanted === '') return { kind: typed ? 'extra' : 'missing', typed, wanted };
  const kind = typed === wanted ? 'same' : fold(typed) === fold(wanted) ? 'tilde' : 'changed';
  return { kind, typed, wanted };
}

interface Path {
  cost: number;
  last?: { mark: LetterMark; before: Path };
}

const extended = (before: Path | undefined, mark: LetterMark): Path[] =>
  before ? [{ cost: before.cost + COSTS[mark.kind], last: { mark, before } }] : [];

/** The two texts lined up with the fewest changes. */
export function differences(typed: string, wanted: string): LetterMark[] {
  const letters = ['', ...wanted];
  let above: Path[] = [];
  for (const given of ['', ...typed]) {
    const row: Path[] = [];
    for (const [at, letter] of letters.entries()) {
      const [best = { cost: 0 }] = [
        ...extended(above[at - 1], markOf(given, letter)),
        ...extended(row[at - 1], markOf('', letter)),
        ...extended(above[at], markOf(given, '')),
      ].sort((one, other) => one.cost - other.cost);
      row.push(best);
    }
    above = row;
  }
  const marks: LetterMark[] = [];
  for (let step = above.at(-1)?.last; step; step = step.before.last) marks.unshift(step.mark);
  return marks;
}
