import { MAX_ANSWER_LENGTH, plainText } from '../../asking/text';
import { shownInTurn, turnSlot } from '../../lists/list-turn';
import type { Rules, ShownWord } from '../../play/rules';
import type { Item } from '../../spelling/item';
import { accept, NOT_NOW, refuse } from '../../values/decision';
import { firstAnswers, turnsOf } from './attempts';
import type { Ortografia, State } from './types';
import { currentItem, isOver, view } from './view';

/** A missed word comes back at the end of the round, until it has been asked so many times. */
const MOST_ASKINGS = 3;

/** A player who has not understood yet types the missing letter, and that is no miss. */
const isOnlyTheGap = ({ word, parts }: Item, typed: string) =>
  typed.length <= 2 &&
  typed.length < word.length - 1 &&
  !parts.some(({ alikes }) => alikes.some((alike) => alike.word === typed));

function wordsShown(state: State): ShownWord[] {
  const [turns, answers] = [turnsOf(state), firstAnswers(state)];
  return state.setup.items.flatMap((item, index) => {
    const [turn, answer] = [turns[index], answers[index]];
    if (!answer) return [];
    const result = answer.isRight ? 'found' : 'missed';
    const clue = !answer.isRight && !turn?.clue && item.reviewClue;
    return [
      {
        ...(turn ? shownInTurn(turn, result) : { word: item.word, result }),
        ...(clue && { clue }),
      },
    ];
  });
}

export const rules: Rules<Ortografia> = {
  needsWholeHistory: () => true,
  async setUp(request, context) {
    // Here and in `decide`: the spelling rules are large, and the menu needs none of them.
    const { deal, itemOf } = await import('./deal');
    const { source } = request;
    const items =
      source.kind === 'list'
        ? source.turns.map(({ word, written }) =>
            itemOf(word, context.lexicon, context.random, written),
          )
        : deal(source, context);
    return items.length > 0 ? accept({ ...request, items }) : refuse({ reason: 'no-words' });
  },

  slot: ({ source }) =>
    source.kind === 'list' && source.turns[0] ? turnSlot(source.turns[0]) : 'ortografia',
  isPlayedOnce: ({ source }) => source.kind === 'list',

  start: (setup) => ({
    setup,
    queue: setup.items.map((_, index) => index),
    answers: [],
    isCopying: false,
    isGivenUp: false,
  }),

  async decide(state, action) {
    const { judgeSpelling, rulesBroken } = await import('../../spelling/lessons');
    const item = currentItem(state);
    if (action.type === 'giveUp') return accept(action);
    if (action.type === 'pass' && item && !state.isCopying) {
      return accept({ type: 'answer', typed: '', isRight: false, broken: rulesBroken(item, '') });
    }
    if (action.type !== 'write' || !item) return refuse(NOT_NOW);
    // Lower case can be the longer.
    const typed = plainText(action.typed).slice(0, MAX_ANSWER_LENGTH);
    if (typed === '') return refuse({ reason: 'no-answer' });
    const isRight = judgeSpelling(item, typed).passes;
    if (state.isCopying)
      return isRight ? accept({ type: 'copy' }) : refuse({ reason: 'copy-differs' });
    if (!isRight && isOnlyTheGap(item, typed)) return refuse({ reason: 'only-the-gap' });
    return accept({
      type: 'answer',
      typed,
      isRight,
      broken: isRight ? [] : rulesBroken(item, typed),
    });
  },

  apply(state, move) {
    const [item, ...rest] = state.queue;
    if (item === undefined || isOver(state)) return null;
    if (move.type === 'giveUp') return { ...state, isGivenUp: true };
    if (state.isCopying !== (move.type === 'copy')) return null;
    if (move.type === 'copy') {
      const askings = state.answers.filter((answer) => answer.item === item).length;
      return { ...state, isCopying: false, queue: askings < MOST_ASKINGS ? [...rest, item] : rest };
    }
    const { typed, isRight, broken } = move;
    const answers = [...state.answers, { item, typed, isRight, broken }];
    return isRight ? { ...state, answers, queue: rest } : { ...state, answers, isCopying: true };
  },

  status: (state) => ({
    over: isOver(state),
    deadline: null,
    clockRuns: true,
    automaticInMs: null,
  }),
  isWorthKeeping: (state) => turnsOf(state).length + state.answers.length > 0,
  view,
  wordsShown,
};
