import { Adviser } from './adviser';
import type { PlayedGame } from './clues';
import { playCoachGame } from './coach-game';
import { meanGrade } from './grades';
import { readBook, type Opening } from './opening-book';
import { poolOf, withSecret } from './pool';
import type { CoachLists } from '../words/coach-lists';
import type { Analysis } from './report';
import { reviewGuesses } from './review';
import { Vocabulary } from './vocabulary';

/** Analyses the games of one word length. */
export class Coach {
  private readonly book: Opening | null;
  /** By `anyForm`. */
  private readonly advisers = new Map<boolean, Adviser>();

  /** `book` is the parsed openings.json. A stale, missing or malformed one is ignored. */
  constructor(
    private readonly lists: CoachLists,
    book: unknown,
  ) {
    this.book = readBook(book, lists);
  }

  analyse(game: PlayedGame): Analysis {
    const adviser = this.adviserFor(game);
    const guesses = reviewGuesses(adviser, game);
    return {
      anyForm: game.anyForm,
      guesses,
      skill: meanGrade(guesses.map(({ skill }) => skill)),
      luck: meanGrade(guesses.map(({ luck }) => luck)),
      coachGame: playCoachGame(adviser, game),
    };
  }

  /** `analyse(game).skill`, without playing the coach's own game. */
  skill(game: PlayedGame): number | null {
    return meanGrade(reviewGuesses(this.adviserFor(game), game).map(({ skill }) => skill));
  }

  private adviserFor({ secret, anyForm }: PlayedGame): Adviser {
    const { lists, book } = this;
    const usual =
      this.advisers.get(anyForm) ??
      new Adviser(new Vocabulary(poolOf(lists, anyForm), lists.common()), book);
    this.advisers.set(anyForm, usual);
    const pool = withSecret(usual.vocabulary.pool, secret);
    if (pool === usual.vocabulary.pool) return usual;
    const unsaid = lists.isOffensive(secret) ? secret : null;
    return new Adviser(new Vocabulary(pool, lists.common()), book, unsaid);
  }
}
