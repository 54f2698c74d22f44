import { checkNames, tidyName } from '../../players/names';
import { accept, NOT_NOW, refuse } from '../../play/decision';
import type { PlayContext, Rules, Verdict } from '../../play/rules';
import { cellsOf, sideFor, wordAt } from './grid';
import { MIN_WORD_LENGTH } from './limits';
import { applyMove, standingsOf } from './match';
import type { Cazaletras, CazaletrasState } from './types';

type Context = PlayContext<Cazaletras>;
type MoveVerdict = Verdict<Cazaletras['move'], Cazaletras>;

/** Long enough for people to see whose turn it is. */
const COMPUTER_PAUSE_MS = 1200;

const OUT_OF_TURN = refuse(NOT_NOW);

const levelInTurn = ({ setup, seat }: CazaletrasState) => setup.players[seat]?.level ?? null;
const seedFrom = ({ random }: Context) => Math.floor(random() * 2 ** 32);

const bestOf = ({ grid }: CazaletrasState, { background }: Context) => background.bestWord(grid);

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
    return accept({ type: 'word', cells, best: await bestOf(state, context) });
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
  const best = await bestOf(state, context);
  return accept(
    word ? { type: 'word', cells: cellsOf(state.grid, word), best } : { type: 'pass', best },
  );
}

export const rules: Rules<Cazaletras> = {
  needsWholeHistory: () => false,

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
        return accept({ type: 'word', cells: state.proposal, best: await bestOf(state, context) });
      case 'timeout':
        return accept({ type: 'timeout', best: await bestOf(state, context) });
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
      over: state.phase === 'finished' || state.phase === 'abandoned',
      deadline:
        state.phase === 'dealing' ? null : state.turnStartedAt + state.setup.turnSeconds * 1000,
      clockRuns: isPlaying && !isComputersTurn,
      automaticInMs: state.phase === 'dealing' ? 0 : isComputersTurn ? COMPUTER_PAUSE_MS : null,
    };
  },

  view(state, lexicon) {
    const { setup, phase, grid, gridsDealt, seat, proposal, turns } = state;
    const standings = standingsOf(state);
    const judged = phase === 'judging' && setup.judge === 'dictionary' && wordAt(grid, proposal);
    const proposalHasPronoun = judged ? lexicon.verbWithPronoun(judged) !== null : false;
    return {
      game: 'cazaletras',
      setup,
      phase,
      grid,
      gridsDealt,
      seat,
      proposal,
      proposalHasPronoun,
      turns,
      standings,
    };
  },

  isWorthKeeping: () => true,

  // It has no secret to find or to miss.
  wordsShown: () => [],
};
