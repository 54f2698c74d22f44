import { turnView } from '../../lists/list-turn';
import { boardsOf, lettersOf } from '../../tiles/puzzle';
import { isWordLength, type Lexicon } from '../../words/lexicon';
import { codeFor, isInflected } from './challenges/challenge';
import { nextHintKind, revealHints } from './hints/hinting';
import { choiceOf } from './level';
import { shownClue, turnOf } from './list-play';
import type { AdivinaSetup, AdivinaState, AdivinaView } from './types';

function codeOf(setup: AdivinaSetup, lexicon: Lexicon): string | null {
  const hasCode = setup.mode === 'random' || setup.mode === 'challenge';
  if (!hasCode || !isWordLength(lettersOf(setup))) return null;
  return codeFor(setup.secrets[0], setup.limit, lexicon);
}

export function view(state: AdivinaState, lexicon: Lexicon): AdivinaView {
  const { setup, guesses, outcome } = state;
  const { mode, limit, hard, tries, alphabet } = setup;
  const turn = turnOf(state);
  return {
    game: 'adivina',
    mode,
    limit,
    hard,
    choice: choiceOf(setup) ?? null,
    tries,
    alphabet,
    day: ('day' in setup && setup.day) || null,
    variant: setup.mode === 'variant' ? setup.variant : null,
    list: turn && { ...turnView(turn, outcome !== null), shownClue: shownClue(turn, state) },
    length: lettersOf(setup),
    isInflected: mode === 'challenge' && isInflected(setup.secrets[0], lexicon),
    guesses,
    boards: boardsOf(setup, guesses),
    hints: revealHints(state, lexicon),
    nextHint: nextHintKind(state, lexicon),
    ending: outcome && {
      outcome,
      words: setup.secrets.map((word) => ({ word, entry: lexicon.meaning(word) })),
      code: codeOf(setup, lexicon),
    },
  };
}
