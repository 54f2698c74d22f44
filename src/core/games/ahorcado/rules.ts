import { turnClue, shownInTurn, turnView } from '../../lists/list-turn';
import { fold, normalize, FOLDED_LETTER } from '../../words/letters';
import type { Lexicon } from '../../words/lexicon';
import { accept, NOT_NOW, refuse } from '../../values/decision';
import type { Rules, ServiceAction, Verdict } from '../../play/rules';
import { duoOf } from './duo';
import { isSeparator } from './secret';
import { setUp, slot } from './set-up';
import type { Ahorcado, AhorcadoState, AhorcadoView } from './types';

const isHit = ({ setup }: AhorcadoState, letter: string) => fold(setup.secret).includes(letter);

export const missesOf = (state: AhorcadoState): number =>
  state.tried.filter((letter) => !isHit(state, letter)).length + Number(state.clueBought);

function isClueForSale({ setup, clueBought }: AhorcadoState): boolean {
  if (clueBought || setup.mode === 'duo') return false;
  return setup.mode === 'solo'
    ? setup.clueHidden
    : !setup.turn.isClueShown && setup.turn.clue !== '';
}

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
  const turn = setup.mode === 'list' ? setup.turn : null;
  const clue = setup.mode === 'duo' ? setup.clue : turn ? turnClue(turn) : entry?.definition;
  return {
    game: 'ahorcado',
    solo:
      setup.mode === 'solo'
        ? { level: setup.level ?? null, topic: setup.topic, clueHidden: setup.clueHidden }
        : null,
    duo: duoOf(state),
    list: turn && turnView(turn, outcome !== null),
    slots: slotsOf(state),
    tried: state.tried.map((letter) => ({ letter, hit: isHit(state, letter) })),
    misses: missesOf(state),
    triesLeft: setup.misses - missesOf(state),
    clue: clue && !isClueForSale(state) ? clue : null,
    clueForSale: isClueForSale(state),
    ending: outcome && { outcome, word, entry },
  };
}

function decide(
  state: AhorcadoState,
  action: Ahorcado['action'] | ServiceAction,
): Verdict<Ahorcado['move'], Ahorcado> {
  switch (action.type) {
    case 'letter': {
      const letter = fold(normalize(action.letter));
      if (!FOLDED_LETTER.test(letter)) return refuse({ reason: 'not-a-letter' });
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
}

export const rules: Rules<Ahorcado> = {
  needsWholeHistory: () => true,
  setUp,
  slot,
  isPlayedOnce: ({ mode }) => mode === 'list',
  view,
  decide,

  start: (setup) => ({ setup, tried: [], clueBought: false, outcome: null }),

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
    setup.mode === 'list' || tried.length > 0 || clueBought,

  wordsShown({ setup, outcome, clueBought }) {
    const found = clueBought ? 'helped' : 'found';
    const result = outcome === 'won' ? found : 'missed';
    if (setup.mode === 'duo') return [{ word: setup.secret, result, guesser: setup.guesser }];
    return [
      setup.mode === 'list' ? shownInTurn(setup.turn, result) : { word: setup.secret, result },
    ];
  },
};
