import type { Day } from '../values/calendar';
import { SITTING } from './limits';
import { isDue, type Standing } from './schedule';

/** The words of one sitting. */
export interface Deal {
  words: string[];
  /** How many are waiting, these included. */
  waiting: number;
}

const wordsOf = (standings: readonly Standing[]) => standings.map(({ word }) => word);

/** The longest overdue, then the new words met last: today's loss does not queue behind last year's. */
export function dealDue(standings: readonly Standing[], today: Day): Deal {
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

/**
 * A pass through a list, begun at the stamp `since`, asks each word once, whether or not it is due
 * or known. Of a long list, a sitting takes those that have gone unasked for longest, in its order.
 */
export function dealList(listed: readonly Standing[], since: number): Deal {
  const waiting = listed.filter(({ askedAt }) => askedAt < since);
  const taken = new Set(
    [...waiting].sort((one, other) => one.askedAt - other.askedAt).slice(0, SITTING.words),
  );
  return { words: wordsOf(waiting.filter((each) => taken.has(each))), waiting: waiting.length };
}
