import { saysSomething } from '../../asking/gaps';
import { clueQuestion } from '../../asking/question';
import type { ListPlay, ListTurn, PlayableEntry } from '../../lists/list-turn';
import { holds, lettersFor, RING_LETTERS } from './letters';
import type { Rueda, RingSetup } from './types';

const hasClue = (entry: PlayableEntry) => saysSomething(clueQuestion(entry).prompt.text);

export const lists: ListPlay<Rueda> = {
  takes: (entry) => hasClue(entry) && RING_LETTERS.some((letter) => holds(entry.word, letter)),
  deal(left) {
    const placed = lettersFor(left);
    return left.filter((entry) => placed.has(entry));
  },
  request: (turns) => ({ game: 'rueda', mode: 'list', turns }),
  turnsOf: ({ setup }) => (setup.mode === 'list' ? setup.turns : []),
};

/** A list's turns in the order of their letters, which is that of its ring. */
export const aroundTheRing = (turns: readonly ListTurn[]): [ListTurn, string][] =>
  [...lettersFor(turns)].sort(
    ([, one], [, other]) => RING_LETTERS.indexOf(one) - RING_LETTERS.indexOf(other),
  );

export function listSetup(turns: ListTurn[]): RingSetup {
  const ring = aroundTheRing(turns).map(([turn, letter]) => {
    const others = turns.filter((other) => other !== turn && other.clue === turn.clue);
    const { prompt, wanted } = clueQuestion({ ...turn, others: others.map(({ word }) => word) });
    return { letter, text: prompt.text, partOfSpeech: null, wanted };
  });
  return { game: 'rueda', mode: 'list', limit: null, rings: [ring], turns };
}
