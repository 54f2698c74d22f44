import type { Day } from '../values/calendar';
import { SITTING } from './limits';
import { isDue, type Standing } from './schedule';

/** Old words, the longest overdue first, around at most ten new ones, which keep their order. */
function fill(waiting: readonly Standing[]): Standing[] {
  const fresh = waiting.filter(({ isNew }) => isNew).slice(0, SITTING.newWords);
  const old = waiting
    .filter(({ isNew }) => !isNew)
    .sort((one, other) => Date.parse(one.due ?? '') - Date.parse(other.due ?? ''))
    .slice(0, SITTING.words - fresh.length);
  return [...old, ...fresh];
}

export interface Plan {
  words: string[];
  /** How many are waiting, these included. */
  waiting: number;
}

const plan = (waiting: readonly Standing[]): Plan => ({
  words: fill(waiting).map(({ word }) => word),
  waiting: waiting.length,
});

/** Of the new words, those met last come first: today's loss is not queued behind last year's. */
export const planDue = (standings: readonly Standing[], today: Day): Plan =>
  plan(standings.filter((each) => isDue(each, today)).sort((a, b) => b.metAt - a.metAt));

/** Words that were asked for, due or not. Each comes until it has been recalled today. */
export const planChosen = (chosen: readonly Standing[], today: Day): Plan =>
  plan(chosen.filter(({ due, recalledOn }) => due !== null && recalledOn !== today));
