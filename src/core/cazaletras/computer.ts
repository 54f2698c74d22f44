import { pick, type Random } from '../random';
import { cellsOf, isFullGrid, lettersLeft, withoutCells } from './grid';
import type { Level } from './limits';
import { wordsFrom, type ListedWord } from './packed-words';
import { pointsFor, valueOf } from './values';

export interface ComputerTurn {
  grid: string;
  level: Level;
  /** What the next player loses with no word to play; null when playing alone. */
  rivalPenalty: number | null;
}

const EASY = { longest: 6, shortlist: 40 };
const MEDIUM = { longest: 8, shortlist: 15 };
/** How many words of each length the hardest level looks beyond. */
const HARD_PER_LENGTH = 2;

/** The words that the game may show or play, best first; a common word wins a tie. */
export function rankedWords(packed: Uint8Array, grid: string): ListedWord[] {
  const byValue: ListedWord[][] = [];
  for (const listed of wordsFrom(packed, lettersLeft(grid))) {
    if (!listed.offensive)
      (byValue[valueOf(listed.word) * 2 + Number(listed.common)] ??= []).push(listed);
  }
  return byValue.reverse().flat();
}

function pickCasually(words: ListedWord[], style: typeof EASY, random: Random): string | null {
  const shortlist = words
    .filter(({ word }) => word.length <= style.longest)
    .slice(0, style.shortlist);
  return shortlist.length > 0 ? pick(shortlist, random).word : null;
}

/** The word with the widest lead over the best reply to it. */
function pickShrewdly(packed: Uint8Array, words: ListedWord[], turn: ComputerTurn): string | null {
  const { grid, rivalPenalty } = turn;
  const isFull = isFullGrid(grid);
  const weighed = new Map<number, number>();
  let best: { word: string; lead: number } | null = null;
  for (const { word } of words) {
    const ofLength = weighed.get(word.length) ?? 0;
    if (ofLength >= HARD_PER_LENGTH) continue;
    weighed.set(word.length, ofLength + 1);
    const [reply] = rankedWords(packed, withoutCells(grid, cellsOf(grid, word)));
    const replyPoints = reply ? valueOf(reply.word) : -(rivalPenalty ?? 0);
    const lead = pointsFor(word, isFull) + (rivalPenalty === null ? replyPoints : -replyPoints);
    if (!best || lead > best.lead) best = { word, lead };
  }
  return best?.word ?? null;
}

/** Null is a pass. */
export function chooseWord(packed: Uint8Array, turn: ComputerTurn, random: Random): string | null {
  const words = rankedWords(packed, turn.grid);
  switch (turn.level) {
    case 'easy':
      return pickCasually(
        words.filter(({ common }) => common),
        EASY,
        random,
      );
    case 'medium':
      return pickCasually(words, MEDIUM, random);
    case 'hard':
      return pickShrewdly(packed, words, turn);
  }
}
