import { USUAL_TRIES } from '../tiles/puzzle';
import { allowedAfter } from './hard-mode';
import type { Pattern } from './patterns';
import type { WordId, WordTable } from './word-table';

/** All that the coach may know when it chooses. The secret is not here. */
export interface Position {
  /** The words that could still be the secret. */
  candidates: readonly WordId[];
  /** The words that the coach may play. */
  allowed: readonly WordId[];
  hard: boolean;
  triesLeft: number;
}

export function startingPosition(
  candidates: readonly WordId[],
  allowed: readonly WordId[],
  hard: boolean,
): Position {
  return { candidates, allowed, hard, triesLeft: USUAL_TRIES };
}

/** Pass `candidates` when the split is already at hand. */
export function positionAfter(
  table: WordTable,
  position: Position,
  guess: string,
  pattern: Pattern,
  candidates: readonly WordId[] = table.split(guess, position.candidates).get(pattern) ?? [],
): Position {
  const { allowed, hard, triesLeft } = position;
  return {
    candidates,
    allowed: hard ? allowedAfter(table, allowed, guess, pattern) : allowed,
    hard,
    triesLeft: triesLeft - 1,
  };
}
