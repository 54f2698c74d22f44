import { descriptionOf, wordsShownBy } from '../../core/any-game/games';
import { resultsOf, type EntryResult } from '../../core/lists/list-round';
import type { ListTurn } from '../../core/lists/list-turn';
import type { Game } from '../../core/play/record';

export const turnsOf = ({ record, state }: Game): readonly ListTurn[] =>
  descriptionOf(record.setup).lists?.turnsOf(state) ?? [];

/** All the turns of a game are of one round. */
export const turnOf = (game: Game): ListTurn | undefined => turnsOf(game)[0];

/** What a round's finished games hold. */
interface Played {
  results: EntryResult[];
  lastTurns: readonly ListTurn[];
}

const gathered = new WeakMap<readonly Game[], Map<string, Played>>();

/** A player's finished games are the same array until one changes, so all lists share one pass. */
export function playedByRound(games: readonly Game[]): Map<string, Played> {
  const played = gathered.get(games) ?? new Map<string, Played>();
  if (gathered.has(games)) return played;
  for (const game of games) {
    const turns = turnsOf(game);
    if (!turns[0]) continue;
    const results = played.get(turns[0].round)?.results ?? [];
    results.push(...resultsOf(turns, wordsShownBy(game)));
    played.set(turns[0].round, { results, lastTurns: turns });
  }
  gathered.set(games, played);
  return played;
}
