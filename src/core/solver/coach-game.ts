import { scoreRows, type ScoredRow } from '../tiles/scoring';
import type { Adviser } from './adviser';
import type { PlayedGame } from './clues';

/** The coach follows its own advice, and gets the player's hints at the same turns. */
export function playCoachGame(adviser: Adviser, game: PlayedGame): ScoredRow[] {
  const guesses: string[] = [];
  while (guesses.length < game.tries && !guesses.includes(game.secret)) {
    const word = adviser.advise(adviser.positionAt({ ...game, guesses }, guesses.length));
    if (word === undefined) break;
    guesses.push(word);
  }
  return scoreRows(game.secret, guesses);
}
