import { allKnown, breaks, factsOf, type Fact, type PlacedLetter } from '../tiles/facts';
import { scoreRows } from '../tiles/scoring';
import { FAME, type Form } from '../words/coach-lists';

/** Something that the player was told besides the colours. */
export type Told = { afterGuesses: number } & (
  ({ kind: 'letter' } & PlacedLetter) | { kind: 'topic'; topic: string } | { kind: 'definition' }
);

/** A game, finished or not, with its words folded. */
export interface PlayedGame {
  secret: string;
  guesses: readonly string[];
  hard: boolean;
  tries: number;
  told: readonly Told[];
  /** Whether the secret could be a plural or a conjugated form, as a challenge may say. */
  anyForm: boolean;
}

/** All that the player knew at one turn. Counts, grades, advice and hints come from it alone. */
export interface Clues {
  facts: Fact[];
  topic: string | null;
  /** The word whose definition was given. */
  defined: string | null;
  fitsLetters(word: string): boolean;
  /** Whether it fits the topic too. */
  fits(form: Form): boolean;
}

/** What was known with so many guesses on the board, and the hints taken up to `hintsUpTo`. */
export function cluesAt(game: PlayedGame, turn: number, hintsUpTo = turn): Clues {
  const { secret, guesses } = game;
  const told = game.told.filter(({ afterGuesses }) => afterGuesses <= hintsUpTo);
  const letters = told.filter((hint) => hint.kind === 'letter');
  const facts = factsOf(allKnown(scoreRows(secret, guesses.slice(0, turn)), letters));
  const topic = told.find((hint) => hint.kind === 'topic')?.topic ?? null;
  // The topic was true of the secret, wherever today's glossary files it.
  const isOnTopic = ({ word, topics }: Form) => !topic || topics.includes(topic) || word === secret;
  const fitsLetters = (word: string) => !facts.some((fact) => breaks(word, fact));
  return {
    facts,
    topic,
    defined: told.some(({ kind }) => kind === 'definition') ? secret : null,
    fitsLetters,
    fits: (form) => isOnTopic(form) && fitsLetters(form.word),
  };
}

export const isPossible = (form: Form, clues: Clues): boolean =>
  clues.defined ? form.word === clues.defined : clues.fits(form);

export interface WordCount {
  all: number;
  everyday: number;
}

export const countWords = (forms: readonly Form[]): WordCount => ({
  all: forms.length,
  everyday: forms.filter(({ fame }) => fame === FAME.everyday).length,
});
