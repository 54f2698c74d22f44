import { USUAL_TRIES } from '../tiles/round';
import type { BookEntry } from './opening-book';
import { startingPosition, type Position } from './position';
import { Strategy } from './strategy';
import type { Vocabulary } from './vocabulary';

/** The coach's word in any position: from the book on the first try, by search after that. */
export class Adviser {
  private readonly strategy: Strategy;
  private readonly openings = new Map<boolean, string | undefined>();

  constructor(
    readonly vocabulary: Vocabulary,
    book: BookEntry | null,
  ) {
    this.strategy = new Strategy(vocabulary);
    if (book) this.openings.set(false, book.normal).set(true, book.hard);
  }

  /** Undefined when no word that the coach may say can be the secret. */
  advise(position: Position): string | undefined {
    return position.triesLeft === USUAL_TRIES ? this.opening(position.hard) : this.search(position);
  }

  private opening(hard: boolean): string | undefined {
    if (!this.openings.has(hard)) {
      const { secrets, playable } = this.vocabulary;
      this.openings.set(hard, this.search(startingPosition(secrets, playable, hard)));
    }
    return this.openings.get(hard);
  }

  private search(position: Position): string | undefined {
    const id = this.strategy.choose(position);
    return id === undefined ? undefined : this.vocabulary.table.word(id);
  }
}
