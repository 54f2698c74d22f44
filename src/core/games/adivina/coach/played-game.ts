import { cluesAt, isPossible, type PlayedGame, type Told } from '../../../solver/clues';
import { unweighedPool, withSecret } from '../../../solver/pool';
import { lettersOf } from '../../../tiles/puzzle';
import { isWordLength, lengthOf, type Lexicon } from '../../../words/lexicon';
import { isInflected } from '../challenges/challenge';
import { wordHintOf } from '../hints/word-hint';
import { choiceOf } from '../level';
import type { AdivinaSetup, AdivinaState } from '../types';

/** The coach knows one board of 5 to 7 letters, played without tildes. A list's word may be any. */
export const isCoached = (setup: AdivinaSetup): boolean =>
  setup.mode !== 'list' &&
  setup.secrets.length === 1 &&
  setup.alphabet === 'plain' &&
  isWordLength(lettersOf(setup));

/** A game as the coach sees it: the guesses, and all that the player was told. */
export function playedGame(state: AdivinaState, lexicon: Lexicon): PlayedGame {
  const { setup, secret, guesses } = state;
  const topic = choiceOf(setup)?.topic;
  const chosen: Told[] = topic ? [{ kind: 'topic', topic, afterGuesses: 0 }] : [];
  const hinted = state.hints.flatMap((asked): Told[] => {
    const hint = wordHintOf(state, asked, lexicon);
    return hint ? [{ ...hint, afterGuesses: asked.afterGuesses }] : [];
  });
  return {
    secret,
    guesses,
    hard: setup.hard,
    tries: setup.tries,
    told: [...chosen, ...hinted],
    anyForm: setup.mode === 'challenge' && isInflected(setup.secrets[0], lexicon),
  };
}

/** How many words the board and the hints leave. The analysis counts the same ones. */
export function wordsLeft(state: AdivinaState, lexicon: Lexicon): number {
  const game = playedGame(state, lexicon);
  const pool = unweighedPool(lexicon.coachLists(lengthOf(game.secret)), game.anyForm);
  const clues = cluesAt(game, game.guesses.length);
  return withSecret(pool, game.secret).filter((form) => isPossible(form, clues)).length;
}
