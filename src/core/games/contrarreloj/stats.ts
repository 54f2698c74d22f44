import type { PlayedGames } from '../../play/queries';
import type { Game } from '../../play/record';
import type { Day } from '../../values/calendar';
import { solvedIn } from './run';
import type { Contrarreloj, RunKind } from './types';

const BEST_RUNS = 5;

export interface RunStats {
  runs: number;
  solved: number;
  /** The most words first; of equals, the one that got there first. */
  best: { solved: number; day: Day }[];
}

export function runStats(
  finished: readonly Game<Contrarreloj>[],
  { length, limit, level }: RunKind,
): RunStats {
  const runs = finished
    .filter(
      ({ state: { setup } }) =>
        setup.length === length && setup.limit === limit && setup.level === level,
    )
    .map(({ record, state }) => ({ solved: solvedIn(state), day: record.startedOn }));
  return {
    runs: runs.length,
    solved: runs.reduce((sum, { solved }) => sum + solved, 0),
    best: runs
      .filter(({ solved }) => solved > 0)
      .sort((a, b) => b.solved - a.solved)
      .slice(0, BEST_RUNS),
  };
}

/** The most words of any run of its kind that ended before this one. */
export function scoreToBeat(
  { finished, unfinished }: PlayedGames<Contrarreloj>,
  id: string,
): number {
  const runs = [...finished, ...unfinished];
  const place = runs.findIndex(({ record }) => record.id === id);
  const kind = runs[place]?.state.setup;
  return (kind && runStats(finished.slice(0, place), kind).best[0]?.solved) ?? 0;
}
