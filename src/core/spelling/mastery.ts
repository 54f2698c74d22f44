import type { Item } from './item';

export type Standing = 'new' | 'practising' | 'weak' | 'mastered';

/** A rule is mastered by so many right answers in a row, and weak until so many follow a miss. */
export const RUN_TO_MASTER = 5;
export const RUN_TO_RECOVER = 3;

/** The first answer to a word in a round. */
export interface Attempt {
  item: Item;
  isRight: boolean;
  broken: string[];
}

export interface RuleProgress {
  standing: Standing;
  right: number;
  asked: number;
}

/** A right answer counts for the rules of what was hidden, and a miss against those that it broke. */
const rulesTried = ({ item, isRight, broken }: Attempt): string[] =>
  isRight ? item.gaps.flatMap(({ rule }) => rule ?? []) : broken;

function progressOf(results: boolean[]): RuleProgress {
  const run = results.length - 1 - results.lastIndexOf(false);
  const isWeak = run < results.length && run < RUN_TO_RECOVER;
  return {
    standing: run >= RUN_TO_MASTER ? 'mastered' : isWeak ? 'weak' : 'practising',
    right: results.filter(Boolean).length,
    asked: results.length,
  };
}

/** By rule, for those that have come up. `attempts` come oldest first. */
export function progressByRule(attempts: readonly Attempt[]): Map<string, RuleProgress> {
  const results = new Map<string, boolean[]>();
  for (const attempt of attempts) {
    for (const rule of new Set(rulesTried(attempt))) {
      if (!results.has(rule)) results.set(rule, []);
      results.get(rule)?.push(attempt.isRight);
    }
  }
  return new Map([...results].map(([rule, own]) => [rule, progressOf(own)]));
}
