import type { Crossword } from './crossword';
import type { MatchingGroup } from './matching';
import type { PaperWord } from './paper-word';
import type { WordSearch } from './word-search';

export type Exercises =
  | { kind: 'crossword'; grids: Crossword[] }
  | { kind: 'word-search'; grids: WordSearch[]; isHard: boolean; isByClues: boolean }
  | { kind: 'matching'; groups: MatchingGroup[] }
  /** The same questions, with none in the same place. */
  | { kind: 'exam'; versions: [PaperWord[], PaperWord[]] };
