import { judge } from '../../asking/judge';
import { shownInTurn, turnSlot } from '../../lists/list-turn';
import type { Rules, ShownWord, Verdict } from '../../play/rules';
import { accept, NOT_NOW, refuse } from '../../values/decision';
import type { Lexicon } from '../../words/lexicon';
import { holds, startsWith } from './letters';
import { aroundTheRing } from './list-play';
import { apply, isRight, openClue, remainingMsOf, start } from './ring';
import type { Rueda, Clue, RingState } from './types';
import { view } from './view';

/** Typed instead of an answer, it passes, so that a ring needs no mouse. */
const PASS_WORD = 'paso';

function decideAnswer(
  text: string,
  { letter, wanted }: Clue,
  lexicon: Lexicon | undefined,
): Verdict<Rueda['move'], Rueda> {
  const { kind, passes, typed, target } = judge(text, wanted, { tildes: 'point-out', lexicon });
  const answer = { type: 'answer', typed, target } as const;
  if (passes) return accept({ ...answer, result: kind === 'tilde' ? 'tilde' : 'right' });
  // A definition does not say whether it wants «cocinero» or «cocinera».
  if (kind === 'other-form') return accept({ ...answer, result: 'right' });
  if (kind === 'empty') return refuse({ reason: 'no-answer' });
  if (kind === 'also-fits') return refuse({ reason: 'also-fits', typed });
  if (typed === PASS_WORD) return accept({ type: 'pass' });
  if (kind === 'slip') return accept({ ...answer, result: 'slip' });
  const isInitial = startsWith(wanted.answer, letter);
  return (isInitial ? startsWith : holds)(typed, letter)
    ? accept({ ...answer, result: 'wrong' })
    : refuse({ reason: 'other-letter', letter, isInitial });
}

/** A definition that never came up was not missed. */
function wordsShown({ setup, sides }: RingState): ShownWord[] {
  const turns = setup.mode === 'list' ? aroundTheRing(setup.turns) : [];
  return sides.flatMap(({ answers, seen }, side) =>
    (setup.rings[side] ?? []).slice(0, seen).map(({ wanted }, place) => {
      const result = isRight(answers[place]) ? 'found' : 'missed';
      const turn = turns[place]?.[0];
      const guesser = setup.mode === 'duo' ? setup.seats[side] : undefined;
      return turn ? shownInTurn(turn, result) : { word: wanted.answer, result, guesser };
    }),
  );
}

/** All but the dealing, which a shared page does without. */
export const playRules: Omit<Rules<Rueda>, 'setUp'> = {
  needsWholeHistory: () => true,
  isPlayedOnce: ({ mode }) => mode === 'daily' || mode === 'list',
  isWorthKeeping: ({ setup, step }) => setup.mode === 'list' || step > 0,
  start,
  apply,
  view,
  wordsShown,

  slot(setup) {
    const turn = setup.mode === 'list' ? setup.turns[0] : undefined;
    return turn ? turnSlot(turn) : `rueda-${'day' in setup ? setup.day : setup.mode}`;
  },

  decide(state, action, { lexicon }) {
    const clue = openClue(state);
    if (!clue || action.type === 'automatic') return refuse(NOT_NOW);
    if ('step' in action && action.step !== state.step) return refuse(NOT_NOW);
    if (action.type !== 'answer') return accept({ type: action.type });
    // A list is judged as its shared page judges it, with no dictionary.
    return decideAnswer(action.text, clue, state.setup.mode === 'list' ? undefined : lexicon);
  },

  status({ setup, sides, turn, turnAt, outcome }) {
    const remainingMs = outcome ? null : remainingMsOf(setup, sides[turn]);
    return {
      over: outcome !== null,
      deadline: remainingMs === null ? null : turnAt + remainingMs,
      clockRuns: true,
      automaticInMs: null,
    };
  },
};
