import { shuffled, type Random } from '../values/random';
import { displaced } from './dealing';
import type { PaperWord } from './paper-word';

/** Words on the left, and their clues on the right. A group is never split between pages. */
export interface MatchingGroup {
  /** `answers` are places in `clues`: several, when entries share a clue. */
  words: { number: number; written: string; answers: number[] }[];
  clues: string[];
}

/** With more words the lines between them cannot be followed, and more text would not fit a page. */
const GROUP = { words: 10, characters: 1500 };
const LONG_CLUE = 160;

/** Of two or more words. No word faces its own clue. */
export function makeMatching(words: readonly PaperWord[], random: Random): MatchingGroup[] {
  const characters = words.reduce((sum, { clue }) => sum + clue.length, 0);
  const needed = Math.ceil(Math.max(words.length / GROUP.words, characters / GROUP.characters));
  const length = Math.min(needed, Math.floor(words.length / 2));
  // Dealt in turn from the longest, so that long clues are spread over the groups.
  const bulkOf = ({ clue }: PaperWord) => Math.floor(clue.length / LONG_CLUE);
  const dealt = shuffled(words, random).sort((one, other) => bulkOf(other) - bulkOf(one));
  let number = 0;
  return Array.from({ length }, (_, turn) => {
    const group = dealt.filter((_word, at) => at % length === turn);
    const facing = displaced(group, random);
    const answersOf = (word: PaperWord) =>
      facing.flatMap((other, at) =>
        other.clue === word.clue || word.others.includes(other.written) ? [at] : [],
      );
    return {
      words: group.map((word) => ({
        number: ++number,
        written: word.written,
        answers: answersOf(word),
      })),
      clues: facing.map(({ clue }) => clue),
    };
  });
}
