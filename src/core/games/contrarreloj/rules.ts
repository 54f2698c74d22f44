import { accept, NOT_NOW, refuse } from '../../values/decision';
import type { PlayContext, Rules } from '../../play/rules';
import { judgeGuess } from '../../tiles/guess';
import { outcomeOf, USUAL_TRIES } from '../../tiles/puzzle';
import { scoreRows } from '../../tiles/scoring';
import { drawFresh } from '../../values/random';
import { fold } from '../../words/letters';
import { chosenWords } from '../../words/word-choice';
import { SKIP_SECONDS } from './limits';
import { apply, puzzleOf, secretsOf, solvedIn, start } from './run';
import type { Contrarreloj, RunBoard, RunKind } from './types';

function draw({ length, level }: RunKind, inThisRun: string[], context: PlayContext<Contrarreloj>) {
  const all = context.lexicon.secrets(length);
  const ofLevel = chosenWords(all, { level });
  // A glossary of four columns has no levels.
  const pool = (ofLevel.length > 0 ? ofLevel : all).map(({ word }) => word);
  const unused = pool.filter((word) => !inThisRun.includes(word));
  const past = context.finished().flatMap(({ state }) => secretsOf(state));
  return drawFresh(unused.length > 0 ? unused : pool, past, context.random);
}

const rowsOf = ({ word, guesses }: RunBoard) => scoreRows(fold(word), guesses);

export const rules: Rules<Contrarreloj> = {
  needsWholeHistory: () => false,
  slot: ({ length, limit }) => `contrarreloj-${length}-${limit}`,
  isPlayedOnce: () => false,
  start,
  apply,

  setUp({ game, length, limit }, context) {
    const { wordLevel: level, hardMode: hard } = context.settings;
    const kind = { length, limit, level };
    const first = draw(kind, [], context);
    return accept({ game, ...kind, first, tries: USUAL_TRIES, skipSeconds: SKIP_SECONDS, hard });
  },

  decide(state, action, context) {
    const { setup, open } = state;
    if (!open) return refuse(NOT_NOW);
    const drawNext = () => ({ next: draw(setup, secretsOf(state), context) });
    switch (action.type) {
      case 'guess': {
        const { lexicon, settings } = context;
        const puzzle = puzzleOf(setup, open.word);
        const terms = { lexicon, dropsTildes: settings.acceptTildes, hard: setup.hard };
        const guess = judgeGuess(puzzle, open.guesses, action.word, terms);
        if ('refusal' in guess) return guess;
        const closes = outcomeOf(puzzle, [...open.guesses, guess.accepted]) !== null;
        return accept({ type: 'guess', word: guess.accepted, ...(closes ? drawNext() : {}) });
      }
      case 'skip':
        return accept({ type: 'skip', ...drawNext() });
      case 'giveUp':
      case 'timeout':
        return accept(action);
      case 'automatic':
        return refuse(NOT_NOW);
    }
  },

  status: ({ outcome, deadline }) => ({
    over: outcome !== null,
    deadline,
    clockRuns: true,
    automaticInMs: null,
  }),

  isWorthKeeping: ({ closed, open }) => closed.length > 0 || open?.guesses.length !== 0,

  view(state, lexicon) {
    const { closed, open, outcome } = state;
    const { game, length, limit, level, tries, skipSeconds, hard } = state.setup;
    return {
      game,
      length,
      limit,
      level,
      tries,
      skipSeconds,
      hard,
      outcome,
      solved: solvedIn(state),
      rows: open ? rowsOf(open) : [],
      words: closed.map((board) => ({
        word: board.word,
        result: board.result,
        rows: rowsOf(board),
        entry: outcome && lexicon.meaning(board.word),
      })),
    };
  },

  // Time may run out just as a word comes up. Missing it would count in the review as forgetting it.
  wordsShown: ({ closed, outcome }) =>
    closed
      .filter(
        ({ result, guesses }) =>
          result !== 'unfinished' || guesses.length > 0 || outcome === 'gave-up',
      )
      .map(({ word, result }) => ({ word, result: result === 'won' ? 'found' : 'missed' })),
};
