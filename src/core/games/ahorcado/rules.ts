import { fold, normalize } from '../../words/letters';
import type { Lexicon } from '../../words/lexicon';
import { accept, NOT_NOW, refuse } from '../../play/decision';
import type { Rules } from '../../play/rules';
import { duoOf } from './duo';
import { isSeparator } from './secret';
import { setUp, slot } from './set-up';
import type { Ahorcado, AhorcadoState, AhorcadoView } from './types';

const isHit = ({ setup }: AhorcadoState, letter: string) => fold(setup.secret).includes(letter);

export const missesOf = (state: AhorcadoState): number =>
  state.tried.filter((letter) => !isHit(state, letter)).length + Number(state.clueBought);

const isClueForSale = ({ setup, clueBought }: AhorcadoState) =>
  setup.mode === 'solo' && setup.clueHidden && !clueBought;

const slotsOf = ({ setup, tried }: AhorcadoState) =>
  [...setup.secret].map((character) =>
    isSeparator(character) || tried.includes(fold(character)) ? character : null,
  );

function settled(state: AhorcadoState): AhorcadoState {
  if (!slotsOf(state).includes(null)) return { ...state, outcome: 'won' };
  return missesOf(state) >= state.setup.misses ? { ...state, outcome: 'out-of-tries' } : state;
}

function view(state: AhorcadoState, lexicon: Lexicon): AhorcadoView {
  const { setup, outcome } = state;
  // A player's «sabana» is not the glossary's «sábana», but their «arbol» can only be «árbol».
  const entry = setup.mode === 'solo' || outcome ? lexicon.meaning(setup.secret) : null;
  const word = entry && fold(entry.word) === fold(setup.secret) ? entry.word : setup.secret;
  const clue = setup.mode === 'duo' ? setup.clue : entry?.definition;
  return {
    game: 'ahorcado',
    solo:
      setup.mode === 'solo'
        ? { level: setup.level ?? null, topic: setup.topic, clueHidden: setup.clueHidden }
        : null,
    duo: duoOf(state),
    slots: slotsOf(state),
    tried: state.tried.map((letter) => ({ letter, hit: isHit(state, letter) })),
    misses: missesOf(state),
    triesLeft: setup.misses - missesOf(state),
    clue: clue && !isClueForSale(state) ? clue : null,
    clueForSale: isClueForSale(state),
    ending: outcome && { outcome, word, entry },
  };
}

export const rules: Rules<Ahorcado> = {
  needsWholeHistory: ({ mode }) => mode === 'duo',
  setUp,
  slot,
  isPlayedOnce: () => false,
  view,

  start: (setup) => ({ setup, tried: [], clueBought: false, outcome: null }),

  decide(state, action) {
    switch (action.type) {
      case 'letter': {
        const letter = fold(normalize(action.letter));
        if (!/^[a-zñ]$/.test(letter)) return refuse({ reason: 'not-a-letter' });
        if (state.tried.includes(letter)) return refuse({ reason: 'letter-tried', letter });
        return accept({ type: 'letter', letter });
      }
      case 'showClue':
        if (!isClueForSale(state)) return refuse(NOT_NOW);
        return missesOf(state) < state.setup.misses - 1
          ? accept(action)
          : refuse({ reason: 'last-try' });
      case 'giveUp':
        return accept(action);
      case 'timeout':
      case 'automatic':
        return refuse(NOT_NOW);
    }
  },

  apply(state, move) {
    if (state.outcome) return null;
    switch (move.type) {
      case 'letter':
        if (state.tried.includes(move.letter)) return null;
        return settled({ ...state, tried: [...state.tried, move.letter] });
      case 'showClue':
        return isClueForSale(state) ? settled({ ...state, clueBought: true }) : null;
      case 'giveUp':
        return { ...state, outcome: 'gave-up' };
    }
  },

  status: ({ outcome }) => ({
    over: outcome !== null,
    deadline: null,
    clockRuns: true,
    automaticInMs: null,
  }),

  isWorthKeeping: ({ setup, tried, clueBought }) =>
    setup.mode === 'duo' || tried.length > 0 || clueBought,

  // Between two players, the word is whatever one of them typed.
  wordsShown({ setup, outcome, clueBought }) {
    if (setup.mode === 'duo') return [];
    const found = clueBought ? 'helped' : 'found';
    return [{ word: setup.secret, result: outcome === 'won' ? found : 'missed' }];
  },
};
