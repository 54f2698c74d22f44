import { USUAL_TRIES } from '../tiles/puzzle';
import { scoreRows } from '../tiles/scoring';
import { cluesAt, isPossible, type Clues, type PlayedGame } from './clues';
import { allowedAfter } from './hard-mode';
import type { Opening } from './opening-book';
import { patternOf } from './patterns';
import { startingPosition, type Position } from './position';
import { Strategy } from './strategy';
import type { Vocabulary } from './vocabulary';

/** The coach's word in any position: from the book while nothing is known, and then by search. */
export class Adviser {
  private readonly strategy: Strategy;
  private readonly openings = new Map<boolean, string | undefined>();

  /** `unsaid` is a word of the pool never to name. */
  constructor(
    readonly vocabulary: Vocabulary,
    book: Opening | null,
    readonly unsaid: string | null = null,
  ) {
    this.strategy = new Strategy(vocabulary);
    if (book) this.openings.set(false, book.normal).set(true, book.hard);
  }

  /** Where a game stood before one of its guesses, for someone who knew these clues. */
  positionAt(game: PlayedGame, turn: number, clues: Clues = cluesAt(game, turn)): Position {
    const { vocabulary } = this;
    const binding = game.hard ? scoreRows(game.secret, game.guesses.slice(0, turn)) : [];
    return {
      candidates: vocabulary.possible.filter((id) => isPossible(vocabulary.form(id), clues)),
      allowed: binding.reduce(
        (words, { word, marks }) => allowedAfter(vocabulary.table, words, word, patternOf(marks)),
        vocabulary.familiar,
      ),
      hard: game.hard,
      triesLeft: game.tries - turn,
    };
  }

  /** Undefined when no word that the coach may say can be the secret. */
  advise(position: Position): string | undefined {
    const { possible, familiar } = this.vocabulary;
    const { candidates, hard, triesLeft } = position;
    const isFresh = triesLeft >= USUAL_TRIES && candidates.length === possible.length;
    if (!isFresh) return this.search(position);
    if (!this.openings.has(hard)) {
      this.openings.set(hard, this.search(startingPosition(possible, familiar, hard)));
    }
    return this.openings.get(hard);
  }

  private search(position: Position): string | undefined {
    const { table } = this.vocabulary;
    const candidates = position.candidates.filter((id) => table.word(id) !== this.unsaid);
    const id = this.strategy.choose({ ...position, candidates });
    return id === undefined ? undefined : table.word(id);
  }
}
