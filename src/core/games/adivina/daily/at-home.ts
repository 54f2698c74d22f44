import { dailyResults, keepsItsDay, type DailyResult } from '../../../play/daily';
import type { PlayedGames } from '../../../play/queries';
import { addDays, type Day } from '../../../values/calendar';
import type { WordLength } from '../../../words/lexicon';
import { daily, puzzleName } from './puzzles';
import type { Adivina } from '../types';

const WEEK = 7;

/** How a day stands, with the tries as its score. It says nothing of the word. Null if unplayed. */
export type HomeResult = Omit<DailyResult, 'id'> | null;

export interface HomeRow {
  name: string;
  isCurrent: boolean;
  /** One for each of `days`. */
  results: HomeResult[];
  /** This and the mean count only the words won on their own day. */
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
    const games = [...player.finished, ...player.unfinished];
    const byDay = dailyResults(daily, games)[puzzleName(length)] ?? {};
    const results = days.map((day): HomeResult => {
      const result = byDay[day];
      return result ? { state: result.state, score: result.score, onTime: result.onTime } : null;
    });
    const won = days.flatMap((day) => (keepsItsDay(byDay[day]) ? (byDay[day]?.score ?? []) : []));
    const meanTries = won.length > 0 ? won.reduce((sum, tries) => sum + tries) / won.length : null;
    return { name: player.name, isCurrent: player.isCurrent, results, wins: won.length, meanTries };
  });
  players.sort((a, b) => b.wins - a.wins || (a.meanTries ?? 0) - (b.meanTries ?? 0));
  return { days, players };
}
