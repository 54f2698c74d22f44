import type { Timed } from '../../play/record';
import { outcomeOf, type Puzzle } from '../../tiles/puzzle';
import { fold } from '../../words/letters';
import type { ClosedBoard, Contrarreloj, RunOutcome, RunSetup, RunState } from './types';

export const puzzleOf = ({ tries }: RunSetup, word: string): Puzzle => ({
  secrets: [word],
  tries,
  alphabet: 'plain',
});

export const solvedIn = ({ closed }: RunState): number =>
  closed.filter(({ result }) => result === 'won').length;

export const secretsOf = ({ closed, open }: RunState): string[] =>
  [...closed, ...(open ? [open] : [])].map(({ word }) => word);

export const start = (setup: RunSetup): RunState => ({
  setup,
  closed: [],
  open: { word: setup.first, guesses: [] },
  deadline: setup.limit * 1000,
  outcome: null,
});

function goOn(state: RunState, board: ClosedBoard, next: string | undefined): RunState | null {
  if (next?.length !== state.setup.length) return null;
  return { ...state, closed: [...state.closed, board], open: { word: next, guesses: [] } };
}

const end = (state: RunState, board: ClosedBoard, outcome: RunOutcome): RunState => ({
  ...state,
  closed: [...state.closed, board],
  open: null,
  outcome,
});

export function apply(state: RunState, move: Timed<Contrarreloj['move']>): RunState | null {
  const { setup, open } = state;
  if (!open) return null;
  switch (move.type) {
    case 'guess': {
      if (move.word.length !== setup.length || move.word !== fold(move.word)) return null;
      const board = { ...open, guesses: [...open.guesses, move.word] };
      const result = outcomeOf(puzzleOf(setup, open.word), board.guesses);
      return result ? goOn(state, { ...board, result }, move.next) : { ...state, open: board };
    }
    case 'skip': {
      const deadline = Math.max(move.at, state.deadline - setup.skipSeconds * 1000);
      const board = { ...open, result: 'skipped' } as const;
      return deadline > move.at
        ? goOn({ ...state, deadline }, board, move.next)
        : end({ ...state, deadline }, board, 'out-of-time');
    }
    case 'giveUp':
      return end(state, { ...open, result: 'unfinished' }, 'gave-up');
    case 'timeout':
      return end(state, { ...open, result: 'unfinished' }, 'out-of-time');
  }
}
