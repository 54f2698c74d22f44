import * as v from 'valibot';
import { integerIn, matching } from '../values/schema-parts';
import { fold } from '../words/letters';
import { scoreRows, type ScoredRow } from './scoring';

export const ROUND_LETTERS = { min: 3, max: 12 };
export const ROUND_TRIES = { min: 1, max: 9 };
export const USUAL_TRIES = 6;

export const TileWordSchema = matching(
  new RegExp(`^[a-zñáéíóúü]{${ROUND_LETTERS.min},${ROUND_LETTERS.max}}$`),
);

/** The fields that make a set-up a round of tiles. */
export const ROUND_ENTRIES = {
  /** With their tildes: a board each, all of one length. */
  secrets: v.pipe(
    v.tupleWithRest([TileWordSchema], TileWordSchema),
    v.maxLength(ROUND_TRIES.max),
    v.check((words) => words.every(({ length }) => length === words[0].length)),
  ),
  tries: integerIn(ROUND_TRIES),
  /** In `tildes`, a vowel with a tilde or a diaeresis is a letter of its own. */
  alphabet: v.picklist(['plain', 'tildes']),
};

export type Round = v.InferOutput<v.ObjectSchema<typeof ROUND_ENTRIES, undefined>>;

export const usualRound = (secret: string): Round => ({
  secrets: [secret],
  tries: USUAL_TRIES,
  alphabet: 'plain',
});

export const lettersOf = ({ secrets }: Round): number => secrets[0].length;

/** A word as the tiles of this round spell it. */
export const asPlayed = ({ alphabet }: Round, word: string): string =>
  alphabet === 'tildes' ? word : fold(word);

export const isFound = (round: Round, secret: string, guesses: readonly string[]): boolean =>
  guesses.includes(asPlayed(round, secret));

function withWrongTildes(secret: string, row: ScoredRow): ScoredRow {
  const isNear = (letter: string, at: number) =>
    letter !== secret[at] && fold(letter) === fold(secret.charAt(at));
  const wrongTildes = [...row.word].flatMap((letter, at) => (isNear(letter, at) ? [at] : []));
  return wrongTildes.length > 0 ? { ...row, wrongTildes } : row;
}

/** The scored rows of each board. A solved board takes no more. */
export function boardsOf(round: Round, guesses: readonly string[]): ScoredRow[][] {
  return round.secrets.map((spelled) => {
    const secret = asPlayed(round, spelled);
    const played = guesses.slice(0, guesses.indexOf(secret) + 1 || guesses.length);
    return scoreRows(secret, played).map((row) => withWrongTildes(secret, row));
  });
}

/** Null while the round goes on. */
export function outcomeOf(round: Round, guesses: readonly string[]): 'won' | 'out-of-tries' | null {
  if (round.secrets.every((secret) => isFound(round, secret, guesses))) return 'won';
  return guesses.length >= round.tries ? 'out-of-tries' : null;
}
