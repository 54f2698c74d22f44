import { countOf } from '../words/letters';
import { knowledgeOf, unplacedLetters, type HardModeBreach, type Knowledge } from './knowledge';
import type { ScoredRow } from './scoring';

/** One thing known of the secret, named for how a word goes against it. */
export type Fact =
  | HardModeBreach
  | { reason: 'too-many-copies'; letter: string; copies: number }
  | { reason: 'ruled-out-position'; letter: string; position: number };

export interface PlacedLetter {
  letter: string;
  position: number;
}

const greensOf = (letter: string, { placed }: Knowledge) =>
  countOf(letter, [...placed.values()].join(''));

/** A yellow letter that has only one place left, or a place that only one of them can fill. */
function nextSettled(known: Knowledge, length: number): PlacedLetter | undefined {
  const open = Array.from({ length }, (_, at) => at).filter((at) => !known.placed.has(at));
  const yellows = unplacedLetters(known).map(([letter, copies]) => ({
    letter,
    missing: copies - greensOf(letter, known),
    places: open.filter((at) => !known.notAt.get(letter)?.has(at)),
  }));
  const fillsTheWord = yellows.reduce((sum, { missing }) => sum + missing, 0) === open.length;
  const takersOf = (at: number) => yellows.filter(({ places }) => places.includes(at)).length;
  return yellows.flatMap(({ letter, missing, places }) =>
    places
      .filter((at) => places.length === missing || (fillsTheWord && takersOf(at) === 1))
      .map((position) => ({ letter, position })),
  )[0];
}

/** What the colours show, the letters that hints gave, and the places that follow from both. */
export function allKnown(
  rows: readonly ScoredRow[],
  hinted: readonly PlacedLetter[] = [],
): Knowledge {
  const known = knowledgeOf(rows);
  const place = ({ letter, position }: PlacedLetter) => {
    known.placed.set(position, letter);
    known.atLeast.set(letter, Math.max(known.atLeast.get(letter) ?? 0, greensOf(letter, known)));
  };
  hinted.forEach(place);
  const length = rows[0]?.word.length ?? 0;
  for (let next = nextSettled(known, length); next; next = nextSettled(known, length)) place(next);
  return known;
}

/** A word fits what is known exactly when it breaks none of these. */
export function factsOf(known: Knowledge): Fact[] {
  const { placed, atMost, notAt } = known;
  const mayHaveMore = (letter: string) => atMost.get(letter) !== greensOf(letter, known);
  return [
    ...[...placed]
      .sort(([a], [b]) => a - b)
      .map(([position, letter]): Fact => ({ reason: 'green-moved', letter, position })),
    ...unplacedLetters(known).map(([letter, copies]): Fact => ({
      reason: 'letter-missing',
      letter,
      copies,
    })),
    ...[...atMost].map(([letter, copies]): Fact => ({ reason: 'too-many-copies', letter, copies })),
    ...[...notAt]
      .filter(([letter]) => mayHaveMore(letter))
      .flatMap(([letter, positions]) =>
        [...positions]
          .filter((position) => !placed.has(position))
          .sort((a, b) => a - b)
          .map((position): Fact => ({ reason: 'ruled-out-position', letter, position })),
      ),
  ];
}

/** At least so many. It is asked of thousands of words, so it counts only when it must. */
const hasCopies = (word: string, letter: string, copies: number) =>
  word.includes(letter) && (copies === 1 || countOf(letter, word) >= copies);

export function breaks(word: string, fact: Fact): boolean {
  switch (fact.reason) {
    case 'green-moved':
      return word[fact.position] !== fact.letter;
    case 'ruled-out-position':
      return word[fact.position] === fact.letter;
    case 'letter-missing':
      return !hasCopies(word, fact.letter, fact.copies);
    case 'too-many-copies':
      return hasCopies(word, fact.letter, fact.copies + 1);
  }
}

/** The facts that a guess goes against. */
export const oversights = (known: Knowledge, guess: string): Fact[] =>
  factsOf(known).filter((fact) => breaks(guess, fact));
