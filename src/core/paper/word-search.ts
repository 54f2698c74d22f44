import { pick, shuffled, type Random } from '../values/random';
import { ALPHABET } from '../words/letters';
import type { PaperWord } from './paper-word';
import { EVERY_DIRECTION, WordSearchBoard, type Direction, type Line } from './word-search-board';

export type HiddenWord = PaperWord & Line;

export interface WordSearch {
  /** As many as each has letters. */
  rows: string[];
  /** In the order in which they were given. */
  words: HiddenWord[];
}

export interface WordSearchRules {
  isHard: boolean;
  isOffensive: (letters: string) => boolean;
}

/** In squares. */
export const WORD_SEARCH_SIDE = { min: 10, max: 20 };
const SQUARES_PER_LETTER = 1.7;
/** How many of a direction's lines are tried, before the next direction. */
const TRIES = 12;
const EASY_DIRECTIONS = EVERY_DIRECTION.filter(({ down, right }) => down + right === 1);

function endsOf({ row, column, down, right }: Line, length: number): string {
  const last = [row + down * (length - 1), column + right * (length - 1)];
  return [[row, column].join(), last.join()].sort().join(' ');
}

/**
 * Where the word goes. A word inside a longer one, as «sol» is in «girasol», is there already: that
 * is its place, unless it is there twice or runs a way that this sheet's words do not.
 */
function hide(
  letters: string,
  board: WordSearchBoard,
  directions: readonly Direction[],
  random: Random,
): Line | 'repeated' | 'no-room' {
  const fitting = new Map(EVERY_DIRECTION.map((way) => [way, board.linesFor(letters, way)]));
  const written = (ways: readonly Direction[]) =>
    ways.flatMap((way) => fitting.get(way) ?? []).filter(({ shared }) => shared === letters.length);
  // A palindrome reads both ways on the same squares, and is there once.
  const places = new Set(written(EVERY_DIRECTION).map(({ line }) => endsOf(line, letters.length)));
  if (places.size > 1) return 'repeated';
  if (places.size === 1) return written(directions)[0]?.line ?? 'repeated';
  for (const way of directions) {
    // Words that cross leave room for the rest, and are harder to see.
    const lines = (fitting.get(way) ?? [])
      .map(({ line, shared }) => ({ line, worth: Math.min(shared, 1) / 20 + random() }))
      .sort((one, other) => other.worth - one.worth);
    const found = lines.slice(0, TRIES).find(({ line }) => board.hide(letters, line));
    if (found) return found.line;
  }
  return 'no-room';
}

function attempt(
  words: readonly PaperWord[],
  side: number,
  rules: WordSearchRules,
  random: Random,
) {
  const wanted = new Set(words.map(({ letters }) => letters));
  const board = new WordSearchBoard(side, (text) => wanted.has(text) || rules.isOffensive(text));
  const directions = shuffled(rules.isHard ? EVERY_DIRECTION : EASY_DIRECTIONS, random);
  const lines = new Map<PaperWord, Line>();
  let isCramped = false;
  for (const word of [...words].sort((one, other) => other.letters.length - one.letters.length)) {
    // Each word tries another direction first, so that all of them are used.
    directions.push(...directions.splice(0, 1));
    const line = hide(word.letters, board, directions, random);
    if (typeof line === 'object') lines.set(word, line);
    isCramped ||= line === 'no-room';
  }
  if (isCramped && side < WORD_SEARCH_SIDE.max) return null;
  // Filler made of the words' own letters hides them best.
  const common = [...ALPHABET, ...[...wanted].join('')];
  const isFull = board.fill(function* () {
    yield pick(common, random);
    yield* shuffled([...ALPHABET], random);
  });
  return isFull && lines.size > 0 ? { rows: board.rows, lines } : null;
}

/** The smallest grid that holds each word exactly once. None may be longer than its greatest side. */
export function makeWordSearch(
  words: readonly PaperWord[],
  rules: WordSearchRules,
  random: Random,
): { grid: WordSearch; left: PaperWord[] } | null {
  const lengths = words.map(({ letters }) => letters.length);
  const squares = lengths.reduce((sum, length) => sum + length, 0) * SQUARES_PER_LETTER;
  const { min, max } = WORD_SEARCH_SIDE;
  const least = Math.min(max, Math.max(min, Math.ceil(Math.sqrt(squares)), ...lengths));
  for (let side = least; side <= max; side++) {
    const made = attempt(words, side, rules, random);
    if (!made) continue;
    const hidden = words.flatMap((word) => {
      const line = made.lines.get(word);
      return line ? [{ ...word, ...line }] : [];
    });
    const left = words.filter((word) => !made.lines.has(word));
    return { grid: { rows: made.rows, words: hidden }, left };
  }
  return null;
}
