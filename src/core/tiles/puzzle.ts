import * as v from 'valibot';
import { integerIn, matching } from '../values/schema-parts';
import { fold, madeOf, SPELLED_ALPHABET } from '../words/letters';
import { scoreRows, type ScoredRow } from './scoring';

export const PUZZLE_LETTERS = { min: 3, max: 12 };
export const PUZZLE_TRIES = { min: 1, max: 9 };
export const USUAL_TRIES = 6;

export const TileWordSchema = matching(
  madeOf(SPELLED_ALPHABET, PUZZLE_LETTERS.min, PUZZLE_LETTERS.max),
);

/** The fields that make a set-up a puzzle of tiles. */
export const PUZZLE_FIELDS = {
  /** With their tildes: a board each, all of one length. */
  secrets: v.pipe(
    v.tupleWithRest([TileWordSchema], TileWordSchema),
    v.maxLength(PUZZLE_TRIES.max),
    v.check((words) => words.every(({ length }) => length === words[0].length)),
  ),
  tries: integerIn(PUZZLE_TRIES),
  /** In `tildes`, a vowel with a tilde or a diaeresis is a letter of its own. */
  alphabet: v.picklist(['plain', 'tildes']),
};

export type Puzzle = v.InferOutput<v.ObjectSchema<typeof PUZZLE_FIELDS, undefined>>;

export const usualPuzzle = (secret: string): Puzzle => ({
  secrets: [secret],
  tries: USUAL_TRIES,
  alphabet: 'plain',
});

export const lettersOf = ({ secrets }: Puzzle): number => secrets[0].length;

/** A word as the tiles of this puzzle spell it. */
export const asPlayed = ({ alphabet }: Puzzle, word: string): string =>
  alphabet === 'tildes' ? word : fold(word);

export const isFound = (puzzle: Puzzle, secret: string, guesses: readonly string[]): boolean =>
  guesses.includes(asPlayed(puzzle, secret));

function withWrongTildes(secret: string, row: ScoredRow): ScoredRow {
  const isNear = (letter: string, at: number) =>
    letter !== secret[at] && fold(letter) === fold(secret.charAt(at));
  const wrongTildes = [...row.word].flatMap((letter, at) => (isNear(letter, at) ? [at] : []));
  return wrongTildes.length > 0 ? { ...row, wrongTildes } : row;
}

/** The scored rows of each board. A solved board takes no more. */
export function boardsOf(puzzle: Puzzle, guesses: readonly string[]): ScoredRow[][] {
  return puzzle.secrets.map((spelled) => {
    const secret = asPlayed(puzzle, spelled);
    const played = guesses.slice(0, guesses.indexOf(secret) + 1 || guesses.length);
    return scoreRows(secret, played).map((row) => withWrongTildes(secret, row));
  });
}

/** Null while the puzzle goes on. */
export function outcomeOf(
  puzzle: Puzzle,
  guesses: readonly string[],
): 'won' | 'out-of-tries' | null {
  if (puzzle.secrets.every((secret) => isFound(puzzle, secret, guesses))) return 'won';
  return guesses.length >= puzzle.tries ? 'out-of-tries' : null;
}
