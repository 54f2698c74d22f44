import { checkNames, tidyName } from '../../players/names';
import { accept, NOT_NOW, refuse } from '../../values/decision';
import type { PlayContext, Rules, Verdict } from '../../play/rules';
import { cellsOf, sideFor, withoutCells, wordAt } from './grid';
import { MIN_WORD_LENGTH } from './limits';
import { applyMove, isOver, judgingStopsClock } from './match';
import type { Cazaletras, CazaletrasState } from './types';
import { view } from './view';

type Context = PlayContext<Cazaletras>;
type MoveVerdict = Verdict<Cazaletras['move'], Cazaletras>;

/** Long enough for people to see whose turn it is. */
const COMPUTER_PAUSE_MS = 1200;

/** When a grid ends by no person's doing, people need time to see it before the next is dealt. */
const HAND_OVER_MS = 2500;

const OUT_OF_TURN = refuse(NOT_NOW);

const levelInTurn = ({ setup, seat }: CazaletrasState) => setup.players[seat]?.level ?? null;

function dealingPause({ setup, turns }: CazaletrasState): number {
  const last = turns.at(-1);
  const isComputersPass = last?.kind === 'pass' && setup.players[last.seat]?.level;
  return last?.kind === 'timeout' || isComputersPass ? HAND_OVER_MS : 0;
}

const seedFrom = ({ random }: Context) => Math.floor(random() * 2 ** 32);

/** A lone player who has no best word passes freely, so a rare word is not held against them. */
const bestOf = ({ grid, setup }: CazaletrasState, { background }: Context) =>
  setup.players.length === 1 ? background.commonWord(grid) : background.wordToShow(grid);

async function wordMove(
  state: CazaletrasState,
  cells: number[],
  context: Context,
): Promise<MoveVerdict> {
  const move = { type: 'word', cells, best: await bestOf(state, context) } as const;
  // Among rivals, leaving the next one no word is part of the game.
  if (state.setup.players.length > 1) return accept(move);
  const next = await context.background.bestWord(withoutCells(state.grid, cells));
  return accept(next ? move : { ...move, endsGrid: true });
}

async function decideWord(
  state: CazaletrasState,
  cells: number[],
  context: Context,
): Promise<MoveVerdict> {
  const word = wordAt(state.grid, cells);
  if (word === null) return OUT_OF_TURN;
  if (word.length < MIN_WORD_LENGTH)
    return refuse({ reason: 'word-short', minimum: MIN_WORD_LENGTH });
  if (state.setup.judge === 'dictionary' && context.lexicon.accepts(word)) {
    return wordMove(state, cells, context);
  }
  return accept({ type: 'propose', cells });
}

async function automaticMove(state: CazaletrasState, context: Context): Promise<MoveVerdict> {
  const { players, penalty } = state.setup;
  if (state.phase === 'dealing') {
    const grid = await context.background.deal(sideFor(players.length), seedFrom(context));
    return accept({ type: 'deal', grid });
  }
  const level = levelInTurn(state);
  if (!level) return OUT_OF_TURN;
  const turn = { grid: state.grid, level, rivalPenalty: players.length > 1 ? penalty : null };
  const word = await context.background.chooseWord(turn, seedFrom(context));
  if (word) return wordMove(state, cellsOf(state.grid, word), context);
  return accept({ type: 'pass', best: await bestOf(state, context) });
}

export const rules: Rules<Cazaletras> = {
  needsWholeHistory: () => true,

  setUp(request) {
    const players = request.players.map((player) => ({ ...player, name: tidyName(player.name) }));
    const refusal = checkNames(players.map(({ name }) => name));
    return refusal ? refuse(refusal) : accept({ ...request, players });
  },

  slot: () => 'cazaletras',
  isPlayedOnce: () => false,

  start: (setup) => ({
    setup,
    phase: 'dealing',
    grid: '',
    gridsDealt: 0,
    seat: 0,
    turnStartedAt: 0,
    proposal: [],
    turns: [],
  }),

  async decide(state, action, context) {
    const isPersonsTurn = state.phase === 'playing' && !levelInTurn(state);
    switch (action.type) {
      case 'word':
        return isPersonsTurn ? decideWord(state, action.cells, context) : OUT_OF_TURN;
      case 'pass':
        return isPersonsTurn
          ? accept({ type: 'pass', best: await bestOf(state, context) })
          : OUT_OF_TURN;
      case 'verdict':
        if (state.phase !== 'judging') return OUT_OF_TURN;
        if (!action.valid) return accept({ type: 'reject' });
        return wordMove(state, state.proposal, context);
      case 'timeout': {
        const best = await bestOf(state, context);
        const isExcused = best === null && state.setup.players.length === 1;
        return accept({ type: isExcused ? 'pass' : 'timeout', best });
      }
      case 'automatic':
        return automaticMove(state, context);
      case 'giveUp':
        return accept(action);
    }
  },

  apply: applyMove,

  status(state) {
    const isPlaying = state.phase === 'playing';
    const isComputersTurn = isPlaying && levelInTurn(state) !== null;
    return {
      over: isOver(state),
      deadline:
        state.phase === 'dealing' ? null : state.turnStartedAt + state.setup.turnSeconds * 1000,
      clockRuns: isPlaying
        ? !isComputersTurn
        : state.phase === 'judging' && !judgingStopsClock(state.setup),
      automaticInMs:
        state.phase === 'dealing'
          ? dealingPause(state)
          : isComputersTurn
            ? COMPUTER_PAUSE_MS
            : null,
    };
  },

  view,

  isWorthKeeping: () => true,

  // It has no secret to find or to miss.
  wordsShown: () => [],
};
