import { groupBy } from '../values/group-by';
/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops index within bounds */
import { ALPHABET } from '../words/letters';
import { lengthOf, type WordLength } from '../words/lexicon';
import { CONTRIBUTIONS, MAX_LENGTH, POSITION_SETS, type Pattern } from './patterns';

/** A word's index in its table. */
export type WordId = number;

/** A letter with the positions that it holds in a word: `letter * POSITION_SETS + positions`. */
export type Term = number;

export const TERM_COUNT = ALPHABET.length * POSITION_SETS;

const LETTER_BY_CODE = new Uint8Array(256);
[...ALPHABET].forEach((letter, index) => (LETTER_BY_CODE[letter.charCodeAt(0)] = index));

const letterAt = (word: string, position: number) => LETTER_BY_CODE[word.charCodeAt(position)]!;

/** One term for each distinct letter, in order of first appearance. */
function writeTerms(word: string, terms: Uint16Array, start: number): void {
  for (let position = 0; position < word.length; position++) {
    const first = letterAt(word, position) * POSITION_SETS;
    let slot = start;
    while (terms[slot] !== 0 && (terms[slot]! & -POSITION_SETS) !== first) slot++;
    terms[slot]! |= first | (1 << position);
  }
}

/** Folded words of one length, in the shapes that the hot loops read. */
export class WordTable {
  readonly length: WordLength;
  /** MAX_LENGTH terms a word. Spare slots hold 0, a term with no positions that adds nothing. */
  readonly terms: Uint16Array;
  /** Where each letter stands in each word: `[letter * words.length + id]`. */
  private readonly positions: Uint8Array;

  constructor(readonly words: readonly string[]) {
    this.length = lengthOf(words[0] ?? '');
    this.terms = new Uint16Array(words.length * MAX_LENGTH);
    this.positions = new Uint8Array(words.length * ALPHABET.length);
    words.forEach((word, id) => {
      writeTerms(word, this.terms, id * MAX_LENGTH);
      for (let position = 0; position < word.length; position++) {
        this.positions[letterAt(word, position) * words.length + id]! |= 1 << position;
      }
    });
  }

  word(id: WordId): string {
    return this.words[id]!;
  }

  positionsOf(letter: number, id: WordId): number {
    return this.positions[letter * this.words.length + id]!;
  }

  /** What the term adds to the pattern of any guess that has it, against this secret. */
  contribution(term: Term, secret: WordId): Pattern {
    const inSecret = this.positionsOf(term >> MAX_LENGTH, secret);
    return CONTRIBUTIONS[(term & (POSITION_SETS - 1)) * POSITION_SETS + inSecret]!;
  }

  /** The pattern that a guess gets from each secret. The guess need not be in the table. */
  scorer(guess: string): (secret: WordId) => Pattern {
    const terms = new Uint16Array(MAX_LENGTH);
    writeTerms(guess, terms, 0);
    return (secret) => {
      let pattern = 0;
      for (let slot = 0; slot < guess.length; slot++) {
        pattern += this.contribution(terms[slot]!, secret);
      }
      return pattern;
    };
  }

  /** Groups the candidates by the pattern that they give, keeping their order. */
  split(guess: string, candidates: readonly WordId[]): Map<Pattern, WordId[]> {
    return groupBy(candidates, this.scorer(guess));
  }
}
