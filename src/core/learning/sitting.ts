import type { Day } from '../values/calendar';
import { SITTING } from './limits';
import { isDue, type Standing } from './schedule';

export interface Plan {
  words: string[];
  /** How many are waiting, these included. */
  waiting: number;
}

const wordsOf = (standings: readonly Standing[]) => standings.map(({ word }) => word);

/** The longest overdue, then the new words met last: today's loss does not queue behind last year's. */
export function planDue(standings: readonly Standing[], today: Day): Plan {
  const waiting = standings.filter((standing) => isDue(standing, today));
  const fresh = waiting
    .filter(({ isNew }) => isNew)
    .sort((one, other) => other.metAt - one.metAt)
    .slice(0, SITTING.newWords);
  const old = waiting
    .filter(({ isNew }) => !isNew)
    .map((standing) => ({ standing, dueAt: Date.parse(standing.due ?? today) }))
    .sort((one, other) => one.dueAt - other.dueAt || other.standing.metAt - one.standing.metAt)
    .slice(0, SITTING.words - fresh.length)
    .map(({ standing }) => standing);
  return { words: wordsOf([...old, ...fresh]), waiting: waiting.length };
}

/** Words that were asked for, in their order, due or not. Each comes until it is recalled today. */
export function planChosen(chosen: readonly Standing[], today: Day): Plan {
  const waiting = chosen.filter(({ due, recalledOn }) => due !== null && recalledOn !== today);
  let fresh = 0;
  const taken = waiting
    .slice(0, SITTING.words)
    .filter(({ isNew }) => (fresh += Number(isNew)) <= SITTING.newWords);
  return { words: wordsOf(taken), waiting: waiting.length };
}
