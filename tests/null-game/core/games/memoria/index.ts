import * as v from 'valibot';
import {
  ListTurnSchema,
  shownInTurn,
  turnSlot,
  turnView,
  type TurnView,
} from '../../lists/list-turn';
import type { Untimed } from '../../play/record';
import { accept, NOT_NOW, refuse } from '../../values/decision';
import { pick } from '../../values/random';
import { CountSchema, textUpTo } from '../../values/schema-parts';
import type { GameDescription } from '../description';

// The smallest game: it shows words, and the player says of each whether they know it.

const game = v.literal('memoria');
/** Empty when it is no list's. */
const turns = v.array(ListTurnSchema);

const schemas = {
  request: v.object({ game, turns }),
  setup: v.object({ game, turns, words: v.array(textUpTo(40)) }),
  action: v.object({ type: v.picklist(['known', 'unknown']) }),
  move: v.object({ type: v.picklist(['known', 'unknown', 'giveUp']), at: CountSchema }),
};

export interface Memoria {
  request: v.InferOutput<typeof schemas.request>;
  setup: v.InferOutput<typeof schemas.setup>;
  action: v.InferOutput<typeof schemas.action>;
  move: Untimed<v.InferOutput<typeof schemas.move>>;
  state: { setup: Memoria['setup']; known: boolean[] };
  view: { game: 'memoria'; word: string | null; score: number; list: TurnView | null };
  refusal: never;
  tasks: object;
}

const isOver = ({ setup, known }: Memoria['state']) => known.length === setup.words.length;

export const memoria = {
  schemas,
  rules: {
    needsWholeHistory: () => true,
    setUp(request, { lexicon, random }) {
      const asked = request.turns.length > 0 ? request.turns : [pick(lexicon.secrets(5), random)];
      return accept({ ...request, words: asked.map(({ word }) => word) });
    },
    slot: ({ turns: [first] }) => (first ? turnSlot(first) : 'memoria'),
    isPlayedOnce: ({ turns }) => turns.length > 0,
    start: (setup) => ({ setup, known: [] }),
    decide: (_, { type }) =>
      type === 'timeout' || type === 'automatic' ? refuse(NOT_NOW) : accept({ type }),
    apply(state, { type }) {
      if (isOver(state)) return null;
      const { setup, known } = state;
      if (type !== 'giveUp') return { setup, known: [...known, type === 'known'] };
      return { setup, known: setup.words.map((_, place) => known[place] ?? false) };
    },
    status: (state) => ({
      over: isOver(state),
      deadline: null,
      clockRuns: true,
      automaticInMs: null,
    }),
    isWorthKeeping: ({ setup, known }) => setup.turns.length + known.length > 0,
    view({ setup, known }) {
      const turn = setup.turns[known.length] ?? setup.turns.at(-1);
      return {
        game: 'memoria',
        word: setup.words[known.length] ?? null,
        score: known.filter(Boolean).length,
        list: turn ? turnView(turn, false) : null,
      };
    },
    wordsShown: ({ setup, known }) =>
      setup.words.map((word, place) => {
        const [turn, result] = [setup.turns[place], known[place] ? 'found' : 'missed'] as const;
        return turn ? shownInTurn(turn, result) : { word, result };
      }),
  },
  queries: {},
  lists: {
    takes: () => true,
    deal: (left) => [...left],
    request: (turns) => ({ game: 'memoria', turns }),
    turnsOf: ({ setup }) => setup.turns,
  },
} satisfies GameDescription<Memoria>;
