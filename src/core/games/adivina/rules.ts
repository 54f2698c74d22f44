import { shownInTurn } from '../../lists/list-turn';
import { accept, NOT_NOW, refuse } from '../../values/decision';
import type { Rules } from '../../play/rules';
import { judgeGuess } from '../../tiles/guess';
import { asPlayed, isFound, lettersOf, outcomeOf } from '../../tiles/puzzle';
import { nextHintKind, takeHint } from './hints/hinting';
import { startsWithClue } from './level';
import { judgeListGuess } from './list-play';
import { isPlayedOnce, setUp, slot } from './set-up';
import type { Adivina } from './types';
import { view } from './view';

const asMove = (guess: ReturnType<typeof judgeGuess>) =>
  'refusal' in guess ? guess : accept({ type: 'guess', word: guess.accepted } as const);

export const rules: Rules<Adivina> = {
  needsWholeHistory: ({ mode }, { withClue }) =>
    mode === 'random' ? withClue : mode !== 'variant',
  setUp,
  slot,
  isPlayedOnce,
  view,

  start: (setup) => ({
    setup,
    secret: asPlayed(setup, setup.secrets[0]),
    guesses: [],
    hints: startsWithClue(setup) ? [{ kind: 'definition', afterGuesses: 0 }] : [],
    outcome: null,
  }),

  decide(state, action, context) {
    const { lexicon, settings } = context;
    const { setup, guesses } = state;
    switch (action.type) {
      case 'guess': {
        if (setup.mode === 'list') {
          return context
            .listedWords(setup.turn.list)
            .then((listed) => asMove(judgeListGuess(state, action.word, lexicon, listed)));
        }
        const terms = { lexicon, dropsTildes: settings.acceptTildes, hard: setup.hard };
        return asMove(judgeGuess(setup, guesses, action.word, terms));
      }
      case 'hint': {
        const kind = nextHintKind(state, lexicon);
        if (!kind) return refuse({ reason: 'no-more-hints' });
        if (action.kind && action.kind !== kind) return refuse(NOT_NOW);
        return accept({ type: 'hint', ...takeHint(state, kind, lexicon) });
      }
      case 'giveUp':
      case 'timeout':
        return accept(action);
      case 'automatic':
        return refuse(NOT_NOW);
    }
  },

  apply(state, move) {
    if (state.outcome) return null;
    const { setup } = state;
    switch (move.type) {
      case 'guess': {
        const { word } = move;
        if (word.length !== lettersOf(setup) || word !== asPlayed(setup, word)) return null;
        const guesses = [...state.guesses, word];
        return { ...state, guesses, outcome: outcomeOf(setup, guesses) };
      }
      case 'hint': {
        if ((move.position ?? 0) >= lettersOf(setup)) return null;
        const hint = { ...move, afterGuesses: state.guesses.length };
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

  // An untouched board holds nothing to lose. A challenge holds its word, which may be gone,
  // and a list's turn holds the place in its round.
  isWorthKeeping: ({ setup, guesses, hints }) =>
    setup.mode === 'challenge' ||
    setup.mode === 'list' ||
    guesses.length + hints.length > Number(startsWithClue(setup)),

  wordsShown({ setup, guesses, hints }) {
    const found = hints.some(({ kind }) => kind === 'definition') ? 'helped' : 'found';
    return setup.secrets.map((word) => {
      const result = isFound(setup, word, guesses) ? found : 'missed';
      return setup.mode === 'list' ? shownInTurn(setup.turn, result) : { word, result };
    });
  },
};
