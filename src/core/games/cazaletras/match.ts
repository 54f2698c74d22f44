import type { Timed } from '../../play/record';
import { isFullGrid, lettersLeft, sideFor, withoutCells, wordAt } from './grid';
import { MIN_WORD_LENGTH } from './limits';
import type { Cazaletras, CazaletrasSetup, CazaletrasState, Standing, Turn } from './types';
import { pointsFor } from './values';

/** Each seat opens one grid a round, which is what makes the seats fair. */
export const gridsInMatch = ({ rounds, players }: CazaletrasSetup): number =>
  rounds * players.length;

export const isOver = ({ phase }: CazaletrasState): boolean =>
  phase === 'finished' || phase === 'abandoned';

/** A person with nobody to confer with would only gain time to study the grid. */
export const judgingStopsClock = ({ players }: CazaletrasSetup): boolean =>
  players.filter(({ level }) => !level).length > 1;

export function standingsOf({ setup, turns }: CazaletrasState): Standing[] {
  const scores = setup.players.map((_, seat) =>
    turns.reduce((sum, turn) => sum + (turn.seat === seat ? turn.points : 0), 0),
  );
  return setup.players.map(({ name }, seat) => {
    const score = scores[seat] ?? 0;
    return { seat, name, score, place: 1 + scores.filter((other) => other > score).length };
  });
}

function withTurn(
  state: CazaletrasState,
  turn: Pick<Turn, 'kind' | 'word' | 'points'>,
  bestWord: string | null,
): CazaletrasState {
  const { seat, grid, gridsDealt, turns } = state;
  const best = bestWord ? { word: bestWord, points: pointsFor(bestWord, isFullGrid(grid)) } : null;
  return {
    ...state,
    proposal: [],
    turns: [...turns, { ...turn, seat, gridNumber: gridsDealt, best }],
  };
}

function endGrid(state: CazaletrasState): CazaletrasState {
  return { ...state, phase: state.gridsDealt < gridsInMatch(state.setup) ? 'dealing' : 'finished' };
}

export function applyMove(
  state: CazaletrasState,
  move: Timed<Cazaletras['move']>,
): CazaletrasState | null {
  const { setup, phase, grid } = state;
  const seats = setup.players.length;
  if (isOver(state)) return null;
  switch (move.type) {
    case 'deal':
      if (phase !== 'dealing' || move.grid.length !== sideFor(seats) ** 2) return null;
      return {
        ...state,
        phase: 'playing',
        grid: move.grid,
        seat: state.gridsDealt % seats,
        gridsDealt: state.gridsDealt + 1,
        turnStartedAt: move.at,
      };
    case 'propose':
      if (phase !== 'playing' || !wordAt(grid, move.cells)) return null;
      return { ...state, phase: 'judging', proposal: move.cells };
    case 'reject':
      return phase === 'judging' ? { ...state, phase: 'playing', proposal: [] } : null;
    case 'word': {
      const word = wordAt(grid, move.cells);
      if (phase === 'dealing' || !word) return null;
      const points = pointsFor(word, isFullGrid(grid));
      const next: CazaletrasState = {
        ...withTurn(state, { kind: 'word', word, points }, move.best),
        phase: 'playing',
        grid: withoutCells(grid, move.cells),
        seat: (state.seat + 1) % seats,
        turnStartedAt: move.at,
      };
      const isSpent = move.endsGrid ?? lettersLeft(next.grid).length < MIN_WORD_LENGTH;
      return isSpent ? endGrid(next) : next;
    }
    case 'pass':
    case 'timeout': {
      if (phase === 'dealing') return null;
      const isExcused = move.type === 'pass' && seats === 1 && move.best === null;
      const points = isExcused ? 0 : 0 - setup.penalty;
      return endGrid(withTurn(state, { kind: move.type, word: null, points }, move.best));
    }
    case 'giveUp':
      return { ...state, phase: 'abandoned', proposal: [] };
  }
}
