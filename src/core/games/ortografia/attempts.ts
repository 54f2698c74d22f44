import type { ListTurn } from '../../lists/list-turn';
import type { Game } from '../../play/record';
import type { Attempt } from '../../spelling/mastery';
import type { Answer, Ortografia, State } from './types';

export const turnsOf = ({ setup: { source } }: State): readonly ListTurn[] =>
  source.kind === 'list' ? source.turns : [];

/** Only a word's first answer counts: the later ones follow its lesson. */
export const firstAnswers = ({ setup, answers }: State): (Answer | undefined)[] =>
  setup.items.map((_, index) => answers.find(({ item }) => item === index));

export const attemptsIn = (games: readonly Game<Ortografia>[]): Attempt[] =>
  games.flatMap(({ state }) =>
    firstAnswers(state).flatMap((answer, index) => {
      const item = state.setup.items[index];
      return answer && item ? [{ ...answer, item }] : [];
    }),
  );
