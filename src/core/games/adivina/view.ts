import { boardsOf, lettersOf } from '../../tiles/round';
import { fold } from '../../words/letters';
import { isWordLength, type Lexicon } from '../../words/lexicon';
import { encodeChallenge } from './challenge-code';
import { revealHints } from './hints';
import type { AdivinaSetup, AdivinaState, AdivinaView } from './types';

function codeOf(setup: AdivinaSetup): string | null {
  if (setup.mode === 'daily' || !isWordLength(lettersOf(setup))) return null;
  return encodeChallenge({ word: fold(setup.secrets[0]), limit: setup.limit });
}

export function view(state: AdivinaState, lexicon: Lexicon): AdivinaView {
  const { setup, guesses, outcome } = state;
  const { mode, limit, hard, tries, alphabet } = setup;
  return {
    game: 'adivina',
    mode,
    limit,
    hard,
    tries,
    alphabet,
    day: setup.mode === 'daily' ? setup.day : null,
    length: lettersOf(setup),
    guesses,
    boards: boardsOf(setup, guesses),
    hints: revealHints(state, lexicon),
    ending: outcome && {
      outcome,
      words: setup.secrets.map((word) => ({ word, entry: lexicon.meaning(word) })),
      code: codeOf(setup),
    },
  };
}
