import { fold, normalize } from '../../words/letters';
import { lengthOf, type Lexicon } from '../../words/lexicon';
import { accept, refuse, type Decision, type PlayContext, type Rules } from '../../play/rules';
import { encodeChallenge } from './challenge-code';
import { nextHint, revealHints } from './hints';
import { hardModeBreaches, knowledgeOf } from '../../tiles/knowledge';
import { MAX_TRIES } from './limits';
import { scoreRows } from '../../tiles/scoring';
import { setUp, slot } from './set-up';
import type { Adivina, AdivinaState, AdivinaView } from './types';

function decideGuess(
  { setup, secret, guesses }: AdivinaState,
  typed: string,
  { lexicon, settings }: PlayContext,
): Decision<Adivina['move']> {
  const spelled = normalize(typed);
  const word = fold(spelled);
  if (word !== spelled && !settings.acceptTildes) return refuse({ reason: 'has-tildes' });
  if (word.length !== secret.length) {
    return refuse({ reason: 'wrong-length', length: secret.length });
  }
  if (word !== secret && !lexicon.accepts(word)) return refuse({ reason: 'unknown-word', word });
  if (guesses.includes(word)) return refuse({ reason: 'repeated-word', word });
  const [breach] = setup.hard
    ? hardModeBreaches(knowledgeOf(scoreRows(secret, guesses)), word)
    : [];
  return breach ? refuse(breach) : accept({ type: 'guess', word });
}

function view(state: AdivinaState, lexicon: Lexicon): AdivinaView {
  const { setup, secret, outcome } = state;
  const { mode, limit, hard } = setup;
  return {
    game: 'adivina',
    mode,
    limit,
    hard,
    day: setup.mode === 'daily' ? setup.day : null,
    length: lengthOf(secret),
    rows: scoreRows(secret, state.guesses),
    hints: revealHints(state, lexicon),
    ending: outcome && {
      outcome,
      word: setup.secret,
      entry: lexicon.entry(secret),
      code: mode === 'daily' ? null : encodeChallenge({ word: secret, limit }),
    },
  };
}

export const adivina: Rules<Adivina> = {
  setUp,
  slot,
  view,

  start: (setup) => ({ setup, secret: fold(setup.secret), guesses: [], hints: [], outcome: null }),

  decide(state, action, context) {
    switch (action.type) {
      case 'guess':
        return decideGuess(state, action.word, context);
      case 'hint': {
        const kind = nextHint(state, context.lexicon);
        return kind ? accept({ type: 'hint', kind }) : refuse({ reason: 'no-more-hints' });
      }
      case 'giveUp':
      case 'timeout':
        return accept(action);
      case 'automatic':
        return refuse({ reason: 'not-now' });
    }
  },

  apply(state, move) {
    if (state.outcome) return null;
    switch (move.type) {
      case 'guess': {
        if (move.word.length !== state.secret.length) return null;
        const guesses = [...state.guesses, move.word];
        const lost = guesses.length === MAX_TRIES ? 'out-of-tries' : null;
        return { ...state, guesses, outcome: move.word === state.secret ? 'won' : lost };
      }
      case 'hint': {
        const hint = { kind: move.kind, afterGuesses: state.guesses.length };
        return { ...state, hints: [...state.hints, hint] };
      }
      case 'giveUp':
        return { ...state, outcome: 'gave-up' };
      case 'timeout':
        return { ...state, outcome: 'out-of-time' };
    }
  },

  status: ({ setup, outcome }) => ({
    over: outcome !== null,
    deadline: setup.limit && setup.limit * 1000,
    clockRuns: true,
    automaticInMs: null,
  }),

  // An untouched board holds nothing to lose. A challenge holds its word, which may be gone.
  isWorthKeeping: ({ setup, guesses, hints }) =>
    setup.mode !== 'random' || guesses.length + hints.length > 0,
};
