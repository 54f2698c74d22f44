import { pick, type Random } from '../../values/random';
import { bestWord, bestWords, type Search } from './best-words';
import { cellsOf, isFullGrid, withoutCells } from './grid';
import type { Level } from './limits';
import { pointsFor, valueOf } from './values';

export interface ComputerTurn {
  grid: string;
  level: Level;
  /** What the next player loses with no word to play; null when playing alone. */
  rivalPenalty: number | null;
}

const SEARCHES: Record<Level, Search> = {
  easy: { perLength: 20, longest: 6, commonOnly: true },
  medium: { perLength: 8, longest: 8 },
  hard: { perLength: 2 },
};

/** A word's points, less those of the best reply; or plus them, when the next turn is its own. */
function leadOf(word: string, packed: Uint8Array, { grid, rivalPenalty }: ComputerTurn): number {
  const reply = bestWord(packed, withoutCells(grid, cellsOf(grid, word)));
  const replyPoints = reply ? valueOf(reply) : -(rivalPenalty ?? 0);
  return pointsFor(word, isFullGrid(grid)) + (rivalPenalty === null ? replyPoints : -replyPoints);
}

/** Null is a pass. */
export function chooseWord(packed: Uint8Array, turn: ComputerTurn, random: Random): string | null {
  const search = SEARCHES[turn.level];
  const words = bestWords(packed, turn.grid, search);
  if (words.length === 0) return null;
  if (turn.level !== 'hard') return pick(words.slice(0, search.perLength * 2), random);
  return words
    .map((word) => ({ word, lead: leadOf(word, packed, turn) }))
    .reduce((best, other) => (other.lead > best.lead ? other : best)).word;
}
