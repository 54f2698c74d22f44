export type Mark = 'correct' | 'present' | 'absent';

export interface ScoredRow {
  word: string;
  marks: Mark[];
  /** Where tildes count: the positions with the secret's vowel, but not its tilde or lack of one. */
  wrongTildes?: number[];
}

/** Greens claim their letters first; yellows take the rest, left to right. */
export function scoreGuess(secret: string, guess: string): Mark[] {
  const unclaimed = [...secret].filter((letter, position) => letter !== guess[position]);
  return [...guess].map((letter, position) => {
    if (letter === secret[position]) return 'correct';
    const copy = unclaimed.indexOf(letter);
    if (copy < 0) return 'absent';
    unclaimed.splice(copy, 1);
    return 'present';
  });
}

export function scoreRows(secret: string, guesses: readonly string[]): ScoredRow[] {
  return guesses.map((word) => ({ word, marks: scoreGuess(secret, word) }));
}

export const isSolved = ({ marks }: ScoredRow): boolean =>
  marks.every((mark) => mark === 'correct');

/** Whether `candidate` could be the secret behind these rows. */
export function fitsRows(candidate: string, rows: readonly ScoredRow[]): boolean {
  return rows.every(({ word, marks }) =>
    scoreGuess(candidate, word).every((mark, position) => mark === marks[position]),
  );
}

const RANK: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };

/** The best mark that each letter has had. */
export function keyMarks(rows: readonly ScoredRow[]): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const { word, marks } of rows) {
    marks.forEach((mark, position) => {
      const letter = word.charAt(position);
      const known = best.get(letter);
      if (!known || RANK[mark] > RANK[known]) best.set(letter, mark);
    });
  }
  return best;
}
