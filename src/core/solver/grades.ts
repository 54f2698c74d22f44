import { estimatedCost } from './cost';
import { winningPattern, type Pattern } from './patterns';
import type { WordId, WordTable } from './word-table';

const TOP_GRADE = 99;

/** What a guess can lead to. */
export interface Outcomes {
  candidateCount: number;
  /** How many candidates give each pattern. The hit is left out: it leaves nothing to find. */
  misses: Map<Pattern, number>;
}

export function outcomesOf(
  table: WordTable,
  guess: string,
  candidates: readonly WordId[],
): Outcomes {
  const misses = new Map<Pattern, number>();
  for (const [pattern, group] of table.split(guess, candidates)) misses.set(pattern, group.length);
  misses.delete(winningPattern(guess.length));
  return { candidateCount: candidates.length, misses };
}

function sumOverMisses({ misses }: Outcomes, value: (size: number) => number): number {
  return [...misses.values()].reduce((sum, size) => sum + value(size), 0);
}

/** How many candidates stay possible on average. A hit leaves one, the secret, as `after` does. */
export function expectedAfter(outcomes: Outcomes): number {
  const hits = outcomes.candidateCount - sumOverMisses(outcomes, (size) => size);
  return (hits + sumOverMisses(outcomes, (size) => size * size)) / outcomes.candidateCount;
}

/** How much nearer the guess brings the end of the game, over all that the secret could be. */
function progress(outcomes: Outcomes): number {
  return estimatedCost(outcomes.candidateCount) - sumOverMisses(outcomes, estimatedCost);
}

/** 0 for a guess that can tell nothing new; 99 for one as good as the coach's, or better. */
export function skillOf(guess: Outcomes, coach: Outcomes): number {
  const made = progress(guess);
  if (made <= 0) return 0;
  return Math.round((TOP_GRADE * made) / Math.max(made, progress(coach)));
}

/** The share of candidates that would have left more to find. Those that tie count half. */
export function luckOf(guess: Outcomes, pattern: Pattern): number {
  const left = guess.misses.get(pattern) ?? 0;
  const worse = sumOverMisses(guess, (size) => (size > left ? size : 0));
  const equal = left === 0 ? 1 : sumOverMisses(guess, (size) => (size === left ? size : 0));
  return Math.round((TOP_GRADE * (worse + equal / 2)) / guess.candidateCount);
}

export function meanGrade(grades: readonly number[]): number | null {
  if (grades.length === 0) return null;
  return Math.round(grades.reduce((sum, grade) => sum + grade, 0) / grades.length);
}
