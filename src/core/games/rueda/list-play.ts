import { saysSomething } from '../../asking/gaps';
import { clueQuestion } from '../../asking/question';
import { entryKey } from '../../lists/identity';
import type { ListPlay, ListTurn, PlayableEntry } from '../../lists/list-turn';
import { holds, lettersFor, RING_LETTERS } from './letters';
import { apply, start } from './ring';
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
  carry(moves, before, after) {
    const opening = start(listSetup([...before]));
    const [side] = moves.reduce((state, move) => apply(state, move) ?? state, opening).sides;
    const places = new Map(aroundTheRing(before).map(([turn], place) => [entryKey(turn), place]));
    const at = moves.at(-1)?.at ?? 0;
    const lap = aroundTheRing(after).map(([turn]) => {
      const answer = side?.answers[places.get(entryKey(turn)) ?? -1];
      return answer ? { type: 'answer' as const, ...answer, at } : { type: 'pass' as const, at };
    });
    while (lap.at(-1)?.type === 'pass') lap.pop();
    return lap;
  },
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
