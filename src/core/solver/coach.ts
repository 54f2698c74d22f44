import { Adviser } from './adviser';
import { playCoachGame } from './coach-game';
import { meanGrade } from './grades';
import { readBook, type BookEntry } from './opening-book';
import { startingPosition, type Position } from './position';
import type { Analysis, CoachLists, PlayedGame } from './report';
import { reviewGuesses } from './review';
import { Vocabulary } from './vocabulary';

interface Setting {
  pool: Analysis['pool'];
  adviser: Adviser;
  start: Position;
}

/** Analyses the games of one word length. */
export class Coach {
  private readonly book: BookEntry | null;
  private readonly adviser: Adviser;

  /** `book` is the parsed openings.json. A stale, missing or malformed one is ignored. */
  constructor(
    private readonly lists: CoachLists,
    book: unknown,
  ) {
    this.book = readBook(book, lists);
    this.adviser = new Adviser(new Vocabulary(lists), this.book);
  }

  analyse(game: PlayedGame): Analysis {
    const { pool, adviser, start } = this.settingOf(game);
    const guesses = reviewGuesses(adviser, start, game);
    return {
      pool,
      guesses,
      skill: meanGrade(guesses.map(({ skill }) => skill)),
      luck: meanGrade(guesses.map(({ luck }) => luck)),
      coachGame: playCoachGame(adviser, start, game.secret),
    };
  }

  /** `analyse(game).skill`, without playing the coach's own game. */
  skill(game: PlayedGame): number | null {
    const { adviser, start } = this.settingOf(game);
    return meanGrade(reviewGuesses(adviser, start, game).map(({ skill }) => skill));
  }

  private settingOf({ secret, hard }: PlayedGame): Setting {
    const pool = this.lists.secrets.includes(secret) ? 'secrets' : 'accepted';
    const adviser = this.adviserKnowing(secret);
    const { secrets, everyWord, playable } = adviser.vocabulary;
    const start = startingPosition(pool === 'secrets' ? secrets : everyWord, playable, hard);
    return { pool, adviser, start };
  }

  /** An old game's secret may have left the lists. It was accepted then, so it counts as such. */
  private adviserKnowing(secret: string): Adviser {
    if (this.adviser.vocabulary.table.words.includes(secret)) return this.adviser;
    const accepted = [...this.lists.accepted, secret];
    return new Adviser(new Vocabulary({ ...this.lists, accepted }), this.book);
  }
}
