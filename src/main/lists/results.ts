import { descriptionOf, wordsShownBy } from '../../core/any-game/games';
import { resultsOf, type EntryResult } from '../../core/lists/list-round';
import type { ListTurn } from '../../core/lists/list-turn';
import type { Game } from '../../core/play/record';

export const turnsOf = ({ record, state }: Game): readonly ListTurn[] =>
  descriptionOf(record.setup).lists?.turnsOf(state) ?? [];

/** All the turns of a game are of one round. */
export const turnOf = (game: Game): ListTurn | undefined => turnsOf(game)[0];

const gathered = new WeakMap<readonly Game[], Map<string, EntryResult[]>>();

/** A player's finished games are the same array until one changes, so all lists share one pass. */
export function resultsByRound(games: readonly Game[]): Map<string, EntryResult[]> {
  const results = gathered.get(games) ?? new Map<string, EntryResult[]>();
  if (gathered.has(games)) return results;
  for (const game of games) {
    const round = turnOf(game)?.round;
    if (round === undefined) continue;
    const own = results.get(round) ?? [];
    own.push(...resultsOf(turnsOf(game), wordsShownBy(game)));
    results.set(round, own);
  }
  gathered.set(games, results);
  return results;
}
