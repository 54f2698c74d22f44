import type { Random } from '../values/random';
import { CrosswordBoard, MIDDLE, positionOf, sizeOf, type Spot } from './crossword-board';
import type { PaperWord } from './paper-word';

export interface CrosswordWord extends PaperWord {
  /** That of its first square, which a word across and a word down may share. */
  number: number;
  row: number;
  column: number;
  isAcross: boolean;
}

export interface Crossword {
  width: number;
  height: number;
  /** By number. */
  words: CrosswordWord[];
}

/** A count and not a time, so that a seed gives the same grid on every computer. */
const ATTEMPTS_PER_WORD = 6;
/** The weights below are in squares of area. */
const CROSSING_WORTH = 50;
const WHIM = 30;
/** Shared among the words. A few have one best grid, which every seed would otherwise find. */
const LUCK = 400;
/** In letters: how far a word may come out of its turn, which is longest first. */
const DISORDER = 4;

/** The clues go under the grid, so a row costs more than a column. */
function bulkOf(bounds: CrosswordBoard['bounds']): number {
  const { width, height } = sizeOf(bounds);
  return width * height + height ** 2 / 2 + width ** 2 / 6;
}

function attempt(words: readonly PaperWord[], random: Random) {
  const board = new CrosswordBoard();
  const placed = new Map<PaperWord, Spot>();
  const turns = words
    .map((word) => ({ word, turn: random() * DISORDER - word.letters.length }))
    .sort((one, other) => one.turn - other.turn)
    .map(({ word }) => word);
  // Any word may open, or a long one that crosses no other would shut out all the rest.
  turns.unshift(...turns.splice(Math.floor(random() ** 3 * turns.length), 1));
  let crossings = 0;

  function place(word: PaperWord): void {
    let best = placed.size === 0 ? { ...MIDDLE, crossings: 0 } : null;
    let bestWorth = -Infinity;
    for (const spot of board.spotsFor(word.letters)) {
      const worth = spot.crossings * CROSSING_WORTH - bulkOf(spot.bounds) + random() * WHIM;
      if (worth > bestWorth) [best, bestWorth] = [spot, worth];
    }
    if (!best) return;
    board.write(word.letters, best);
    placed.set(word, best);
    crossings += best.crossings;
  }

  // A word that found no spot may cross one that came after it.
  for (let before = -1; placed.size > before;) {
    before = placed.size;
    for (const word of turns) if (!placed.has(word)) place(word);
  }
  const { bounds } = board;
  // The clues across and the clues down stand side by side.
  const across = [...placed.values()].filter((spot) => positionOf(spot).isAcross).length;
  const imbalance = (2 * across - placed.size) ** 2;
  const luck = (random() * LUCK) / words.length;
  const worth = (crossings * CROSSING_WORTH) / 2 - bulkOf(bounds) - imbalance + luck;
  return { placed, bounds, worth };
}

/** One connected grid, of words no longer than it may be wide. Null if no two of them cross. */
export function makeCrossword(
  words: readonly PaperWord[],
  random: Random,
): { grid: Crossword; left: PaperWord[] } | null {
  const length = words.length * ATTEMPTS_PER_WORD;
  const [best] = Array.from({ length }, () => attempt(words, random)).sort(
    (one, other) => other.placed.size - one.placed.size || other.worth - one.worth,
  );
  if (!best || best.placed.size < 2) return null;
  const { placed, bounds } = best;
  const starts = [...new Set([...placed.values()].map(({ square }) => square))].sort(
    (one, other) => one - other,
  );
  const numbered = [...placed].map(([word, spot]) => {
    const { row, column, isAcross } = positionOf(spot);
    const number = starts.indexOf(spot.square) + 1;
    return { ...word, number, row: row - bounds.top, column: column - bounds.left, isAcross };
  });
  return {
    grid: { ...sizeOf(bounds), words: numbered.sort((one, other) => one.number - other.number) },
    left: words.filter((word) => !placed.has(word)),
  };
}
