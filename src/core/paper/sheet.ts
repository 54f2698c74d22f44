import type { PlayableEntry } from '../lists/list-turn';
import { seededRandom, shuffled, type Random } from '../values/random';
import type { Lexicon } from '../words/lexicon';
import { makeCrossword } from './crossword';
import { CROSSWORD_LIMITS } from './crossword-board';
import { dealGrids, displaced, portionsOf, type Portion } from './dealing';
import type { Exercises } from './exercises';
import { makeMatching } from './matching';
import { circularIn, mentionsAmong, type Mentions } from './mentions';
import { PAPER_LIMITS, type SheetOptions } from './options';
import { paperWords, type PaperWord } from './paper-word';
import { withReferences } from './references';
import { makeWordSearch, WORD_SEARCH_SIDE } from './word-search';

export type Omission =
  | 'no-clue'
  | 'relative'
  | 'circular'
  | 'clue-long'
  | 'word-long'
  | 'no-crossing'
  | 'no-place'
  | 'alone';

/** All that one PDF holds. Each entry of its portion is in `exercises` or in `leftOut`. */
export interface Sheet {
  title: string;
  /** Null when too few entries can be used. */
  exercises: Exercises | null;
  /** The entries as written, by why they are missing. */
  leftOut: { reason: Omission; entries: string[] }[];
  /** What became of the answers that other clues name. */
  namedAnswers: 'none' | 'shown' | 'hidden';
  /** Those of the whole list, and which of them this is. */
  portions: Portion[];
  portion: number;
}

/** With about this many words, a grid and its clues fit one page. */
const WORDS_IN_GRID = 20;
/** A few more make one good crossword, where two would be thin. */
const WORDS_IN_ONE_CROSSWORD = 25;
const LONGEST: Partial<Record<SheetOptions['kind'], number>> = {
  crossword: CROSSWORD_LIMITS.width,
  'word-search': WORD_SEARCH_SIDE.max,
};

function obstacleTo(
  { letters, clue, namesRelative }: PaperWord,
  { kind, isByClues, allowsRelatives }: SheetOptions,
): Omission | null {
  if (letters.length > (LONGEST[kind] ?? Infinity)) return 'word-long';
  if (kind === 'word-search' && !isByClues) return null;
  if (!clue) return 'no-clue';
  if (namesRelative && !allowsRelatives) return 'relative';
  return clue.length > PAPER_LIMITS.clue ? 'clue-long' : null;
}

/** A puzzle loses nothing by naming an answer. An exam does, but less than by asking «[4] que [12] un [17]». */
function fateOf(mentions: Mentions, { kind, hidesAnswers }: SheetOptions): Sheet['namedAnswers'] {
  const most = Math.max(0, ...[...mentions.values()].map(({ size }) => size));
  if (most === 0) return 'none';
  return (hidesAnswers ?? (kind === 'exam' && most === 1)) ? 'hidden' : 'shown';
}

/** The exercises, and the words that they could not take. */
function deal(
  words: PaperWord[],
  { kind, isHard, isByClues }: SheetOptions,
  lexicon: Lexicon,
  random: Random,
): [Exercises | null, PaperWord[], Omission] {
  switch (kind) {
    case 'crossword': {
      const build = (some: PaperWord[]) => makeCrossword(some, random);
      const most = words.length > WORDS_IN_ONE_CROSSWORD ? WORDS_IN_GRID : WORDS_IN_ONE_CROSSWORD;
      const { grids, left } = dealGrids(words, most, random, build);
      return [grids.length > 0 ? { kind, grids } : null, left, 'no-crossing'];
    }
    case 'word-search': {
      const rules = { isHard, isOffensive: (letters: string) => lexicon.isOffensive(letters) };
      const build = (some: PaperWord[]) => makeWordSearch(some, rules, random);
      const { grids, left } = dealGrids(words, WORDS_IN_GRID, random, build);
      return [grids.length > 0 ? { kind, grids, isHard, isByClues } : null, left, 'no-place'];
    }
    case 'matching':
      return words.length < 2
        ? [null, words, 'alone']
        : [{ kind, groups: makeMatching(words, random) }, [], 'alone'];
    case 'exam': {
      const first = shuffled(words, random);
      return [
        words.length > 0 ? { kind, versions: [first, displaced(first, random)] } : null,
        [],
        'alone',
      ];
    }
  }
}

export function makeSheet(
  title: string,
  entries: readonly PlayableEntry[],
  options: SheetOptions,
  lexicon: Lexicon,
): Sheet {
  const portions = portionsOf(entries.length, PAPER_LIMITS.entries);
  const portion = Math.max(0, Math.min(options.portion, portions.length - 1));
  const { start, end } = portions[portion] ?? {};
  const words = paperWords(entries.slice(start, end), entries, lexicon);
  const usable = words.filter((word) => !obstacleTo(word, options));
  const showsWords =
    options.kind === 'matching' || (options.kind === 'word-search' && !options.isByClues);
  const found = mentionsAmong(showsWords ? [] : usable, lexicon);
  const namedAnswers = fateOf(found, options);
  const mentions = namedAnswers === 'hidden' ? found : new Map<PaperWord, never>();
  const circular = circularIn(mentions, lexicon);
  const asked = usable.filter((word) => !circular.includes(word));
  const [dealt, left, whyLeft] = deal(asked, options, lexicon, seededRandom(options.seed));
  const exercises = dealt && withReferences(dealt, mentions);
  const omitted = new Map<Omission, string[]>();
  for (const word of words) {
    const reason = left.includes(word)
      ? whyLeft
      : circular.includes(word)
        ? 'circular'
        : obstacleTo(word, options);
    if (reason) omitted.set(reason, [...(omitted.get(reason) ?? []), word.written]);
  }
  const leftOut = [...omitted].map(([reason, written]) => ({ reason, entries: written }));
  return { title, exercises, leftOut, namedAnswers, portions, portion };
}
