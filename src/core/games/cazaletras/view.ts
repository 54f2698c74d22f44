import type { Lexicon } from '../../words/lexicon';
import { wordAt } from './grid';
import { isOver, standingsOf } from './match';
import type { CazaletrasState, CazaletrasView, Turn } from './types';

export const spelled = (word: string, lexicon: Lexicon): string =>
  lexicon.spellings(word)[0] ?? word;

/** A turn's own word is its best when it did as well as any that people know. */
function recapOf(turn: Turn, lexicon: Lexicon): Turn {
  const { word, points } = turn;
  const isBest = word && points >= (turn.best?.points ?? 0) && lexicon.accepts(word);
  const best = isBest ? { word, points } : turn.best;
  return {
    ...turn,
    word: word && spelled(word, lexicon),
    best: best && { ...best, word: spelled(best.word, lexicon) },
  };
}

export function view(state: CazaletrasState, lexicon: Lexicon): CazaletrasView {
  const { setup, phase, grid, gridsDealt, seat, proposal, turns } = state;
  const judged = phase === 'judging' && setup.judge === 'dictionary' && wordAt(grid, proposal);
  return {
    game: 'cazaletras',
    setup,
    phase,
    grid,
    gridsDealt,
    seat,
    proposal,
    proposalHasPronoun: judged ? lexicon.verbWithPronoun(judged) !== null : false,
    turns: turns.map((turn) =>
      isOver(state)
        ? recapOf(turn, lexicon)
        : { ...turn, word: turn.word && spelled(turn.word, lexicon) },
    ),
    standings: standingsOf(state),
  };
}
