import { dailyResults } from '../play/daily';
import { overviewOf, type DailyOverview } from '../play/daily-overview';
import type { Game } from '../play/record';
import type { Day } from '../values/calendar';
import { GAMES, gamesOf } from './games';

/** A player's puzzles of the day, of every game. `finished` is oldest first. */
export function dailyOverview(
  { finished, begun }: { finished: readonly Game[]; begun: readonly Game[] },
  today: Day,
): DailyOverview {
  const games = [...finished, ...begun];
  const results = [...GAMES].flatMap(([name, { daily }]) =>
    daily ? Object.entries(dailyResults(daily, gamesOf(name, games))) : [],
  );
  return overviewOf(Object.fromEntries(results), today);
}
