import type { Outcomes } from './outcomes';
import type { Pattern } from './patterns';

export const TOP_GRADE = 99;

/** From this skill up, a guess that could not win was still a good way to rule words out. */
export const GOOD_SKILL = 80;

/** The least skill of a word that respects every colour, while tries are left. */
export const FITTING_SKILL = 10;

/** The estimate cannot tell apart two words whose progress is this near. */
const AS_GOOD = 0.97;

/** 0 only for a guess that can tell nothing new; 99 for one as good as the coach's, or better. */
export function skillOf(guess: Outcomes, coach: Outcomes): number {
  if (guess.progress <= 0) return 0;
  const share = guess.progress / coach.progress;
  return share >= AS_GOOD ? TOP_GRADE : Math.ceil(TOP_GRADE * share);
}

export const luckOf = (guess: Outcomes, pattern: Pattern): number =>
  Math.round(TOP_GRADE * guess.chanceOfWorse(pattern));

export function meanGrade(grades: readonly number[]): number | null {
  if (grades.length === 0) return null;
  return Math.round(grades.reduce((sum, grade) => sum + grade, 0) / grades.length);
}
