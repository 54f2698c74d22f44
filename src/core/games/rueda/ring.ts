import type { Timed } from '../../play/record';
import type { Rueda, Answer, Clue, RingSetup, RingState, Side } from './types';

export const isRight = (answer: Answer | null | undefined): boolean =>
  answer?.result === 'right' || answer?.result === 'tilde';

export const rightIn = ({ answers }: Side): number => answers.filter(isRight).length;
export const wrongIn = (side: Side): number => side.answers.filter(Boolean).length - rightIn(side);

const canPlay = ({ answers, isOutOfTime }: Side) => !isOutOfTime && answers.includes(null);

export const openClue = ({ setup, sides, turn, outcome }: RingState): Clue | undefined =>
  outcome ? undefined : setup.rings[turn]?.[sides[turn]?.place ?? 0];

export const remainingMsOf = ({ limit }: RingSetup, side: Side | undefined): number | null =>
  limit === null ? null : Math.max(0, limit * 1000 - (side?.usedMs ?? 0));

/** Alone, it takes more than half of the ring. */
export const neededToWin = (clues: number): number => Math.floor(clues / 2) + 1;

/** Whether two sides both have letters and time left. Giving up then leaves no winner. */
export const isContested = ({ sides }: RingState): boolean => sides.filter(canPlay).length > 1;

/** Most right, then fewest wrong. */
export function winnerOf(state: RingState): number | null {
  const [one, other] = state.sides;
  if (!state.outcome || !one || isContested(state)) return null;
  if (!other) return rightIn(one) >= neededToWin(one.answers.length) ? 0 : null;
  const lead = rightIn(one) - rightIn(other) || wrongIn(other) - wrongIn(one);
  return lead === 0 ? null : Number(lead < 0);
}

export const start = (setup: RingSetup): RingState => ({
  setup,
  sides: setup.rings.map((ring, index) => ({
    answers: ring.map(() => null),
    place: 0,
    seen: Number(index === 0),
    usedMs: 0,
    isOutOfTime: false,
  })),
  turn: 0,
  turnAt: 0,
  step: 0,
  last: null,
  outcome: null,
});

/** The next open clue, going round again after the last. */
function nextPlace(answers: Side['answers'], place: number): number {
  const ahead = answers.indexOf(null, place + 1);
  return ahead >= 0 ? ahead : Math.max(0, answers.indexOf(null));
}

function afterMove(side: Side, move: Timed<Rueda['move']>, turnAt: number): Side {
  const usedMs = side.usedMs + Math.max(0, move.at - turnAt);
  if (move.type === 'timeout') return { ...side, usedMs, isOutOfTime: true };
  const answers = side.answers.map((answer, place) =>
    move.type === 'answer' && place === side.place
      ? { result: move.result, typed: move.typed, target: move.target }
      : answer,
  );
  return { ...side, usedMs, answers, place: nextPlace(answers, side.place) };
}

/** A side keeps its turn while it answers right, and when the other has finished. */
export function apply(state: RingState, move: Timed<Rueda['move']>): RingState | null {
  const side = state.sides[state.turn];
  if (state.outcome || !side) return null;
  const step = state.step + 1;
  if (move.type === 'giveUp') return { ...state, step, last: null, outcome: 'gave-up' };

  const moved = afterMove(side, move, state.turnAt);
  const sides = state.sides.map((each) => (each === side ? moved : each));
  const last = move.type === 'answer' ? { side: state.turn, place: side.place } : null;
  const keepsTurn = move.type === 'answer' && isRight(move);
  const rivals = sides.filter((each) => each !== moved);
  const next = (keepsTurn ? [moved, ...rivals] : [...rivals, moved]).find(canPlay);
  if (!next) {
    const outcome = move.type === 'timeout' ? 'out-of-time' : 'played-out';
    return { ...state, sides, step, last, outcome };
  }
  const shown = { ...next, seen: Math.max(next.seen, next.place + 1) };
  return {
    ...state,
    sides: sides.map((each) => (each === next ? shown : each)),
    turn: sides.indexOf(next),
    turnAt: move.at,
    step,
    last,
  };
}
