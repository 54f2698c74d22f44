import { wordsIn } from '../../asking/text';
import { turnView } from '../../lists/list-turn';
import type { Lexicon } from '../../words/lexicon';
import { startsWith } from './letters';
import { aroundTheRing } from './list-play';
import { isContested, openClue, remainingMsOf, rightIn, winnerOf, wrongIn } from './ring';
import type { LetterView, RingState, RingView } from './types';

function lettersOf({ setup, sides, outcome }: RingState, side: number, lexicon: Lexicon) {
  const turns = setup.mode === 'list' && outcome ? aroundTheRing(setup.turns) : null;
  return (setup.rings[side] ?? []).map(({ letter, wanted }, place): LetterView => {
    const answer = sides[side]?.answers[place] ?? null;
    const turn = turns?.[place]?.[0];
    return {
      letter,
      answer,
      word: answer || outcome ? wanted.answer : null,
      entry: outcome && !turns ? lexicon.entry(wanted.answer) : null,
      listed: turn ? { written: turn.written, clue: turn.clue } : null,
    };
  });
}

function clueView(state: RingState): RingView['clue'] {
  const clue = openClue(state);
  if (!clue) return null;
  const { wanted, ...shown } = clue;
  const lengths = wordsIn(wanted.answer).map(({ length }) => length);
  return { ...shown, isInitial: startsWith(wanted.answer, clue.letter), lengths };
}

export function view(state: RingState, lexicon: Lexicon): RingView {
  const { setup, turn, step, last, outcome } = state;
  const sides = state.sides.map((side, index) => ({
    name: setup.mode === 'duo' ? (setup.seats[index]?.name ?? null) : null,
    letters: lettersOf(state, index, lexicon),
    right: rightIn(side),
    wrong: wrongIn(side),
    remainingMs: remainingMsOf(setup, side),
  }));
  const lastTurn = setup.mode === 'list' ? setup.turns.at(-1) : undefined;
  return {
    game: setup.game,
    mode: setup.mode,
    level: 'level' in setup ? setup.level : null,
    limit: setup.limit,
    day: 'day' in setup ? setup.day : null,
    list: lastTurn ? turnView(lastTurn, false) : null,
    sides,
    turn,
    step,
    clue: clueView(state),
    last: (last && sides[last.side]?.letters[last.place]) ?? null,
    outcome,
    isContested: isContested(state),
    winner: winnerOf(state),
  };
}
