import { countOf } from '../words/letters';
import type { ScoredRow } from './scoring';

/** What the colours so far say about the secret. Positions count from 0. */
export interface Knowledge {
  placed: Map<number, string>;
  atLeast: Map<string, number>;
  atMost: Map<string, number>;
  notAt: Map<string, Set<number>>;
}

export type HardModeBreach =
  | { reason: 'green-moved'; letter: string; position: number }
  | { reason: 'letter-missing'; letter: string; copies: number };

export function knowledgeOf(rows: readonly ScoredRow[]): Knowledge {
  const known: Knowledge = {
    placed: new Map(),
    atLeast: new Map(),
    atMost: new Map(),
    notAt: new Map(),
  };
  for (const { word, marks } of rows) {
    marks.forEach((mark, position) => {
      const letter = word.charAt(position);
      const shown = marks.filter((other, at) => other !== 'absent' && word[at] === letter).length;
      if (shown > (known.atLeast.get(letter) ?? 0)) known.atLeast.set(letter, shown);
      if (mark === 'absent') known.atMost.set(letter, shown);
      if (mark === 'correct') known.placed.set(position, letter);
      else known.notAt.set(letter, (known.notAt.get(letter) ?? new Set<number>()).add(position));
    });
  }
  return known;
}

/** The letters with a copy whose place is still unknown, each with all the copies that it has shown. */
export function unplacedLetters({ atLeast, placed }: Knowledge): [string, number][] {
  const greens = [...placed.values()].join('');
  return [...atLeast].filter(([letter, copies]) => copies > countOf(letter, greens));
}

/** «Modo difícil»: greens stay, and every revealed copy of a letter is used. */
export function hardModeBreaches(known: Knowledge, guess: string): HardModeBreach[] {
  const breaches: HardModeBreach[] = [];
  for (const [position, letter] of [...known.placed].sort(([a], [b]) => a - b)) {
    if (guess[position] !== letter) breaches.push({ reason: 'green-moved', letter, position });
  }
  for (const [letter, copies] of unplacedLetters(known)) {
    if (countOf(letter, guess) < copies) {
      breaches.push({ reason: 'letter-missing', letter, copies });
    }
  }
  return breaches;
}
