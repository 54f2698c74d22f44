import type { PlayedGames } from '../../../play/queries';
import { addDays, type Day } from '../../../values/calendar';
import type { WordLength } from '../../../words/lexicon';
import { dailyOverview } from './daily-stats';
import type { Adivina } from '../types';

const WEEK = 7;

/** The tries of a win, or how else the day stands. It says nothing of the word. */
export type HomeResult = number | 'lost' | 'begun' | 'open';

export interface HomeRow {
  name: string;
  isCurrent: boolean;
  /** One for each of `days`. */
  results: HomeResult[];
  wins: number;
  meanTries: number | null;
}

export interface AtHome {
  /** The last seven, ending today. */
  days: Day[];
  /** The most wins first, then the fewest tries. */
  players: HomeRow[];
}

/** How everyone on this computer has done with the daily words of one length. */
export function atHome(
  household: readonly (PlayedGames<Adivina> & { name: string; isCurrent: boolean })[],
  length: WordLength,
  today: Day,
): AtHome {
  const days = Array.from({ length: WEEK }, (_, index) => addDays(today, index + 1 - WEEK));
  const players = household.map((player): HomeRow => {
    const overview = dailyOverview(player, length, today);
    const results = days.map((day): HomeResult => {
      const result = overview.results[day];
      if (result) return result.won ? result.tries : 'lost';
      return overview.unfinished[day] ? 'begun' : 'open';
    });
    const won = results.filter((result) => typeof result === 'number');
    const meanTries = won.length > 0 ? won.reduce((sum, tries) => sum + tries) / won.length : null;
    return { name: player.name, isCurrent: player.isCurrent, results, wins: won.length, meanTries };
  });
  players.sort((a, b) => b.wins - a.wins || (a.meanTries ?? 0) - (b.meanTries ?? 0));
  return { days, players };
}
