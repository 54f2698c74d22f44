import { isSameName, tidyName } from '../../core/players/names';
import { newPlayerId, type Household } from '../players/household';
import { FIRST_PLAYER } from '../players/player';
import type { Copy } from './read-export';

/**
 * Whose each of a copy's players is here, by their id in the copy: the same player, a namesake, or
 * someone new. Every computer has a first player, so that id alone proves nothing.
 */
export async function matchPlayers(
  { scope, players }: Copy,
  household: Household,
): Promise<Map<string, string>> {
  const { current, summaries } = household;
  if (scope === 'player') return new Map(Object.keys(players).map((id) => [id, current.id]));

  await current.games.ready();
  const { games, profile } = current;
  const isNobodyYet = !profile.chosen.name && games.finished.length + games.unfinished.length === 0;
  const vacant = isNobodyYet ? [current.id] : [];
  const matches = new Map<string, string>();
  for (const [id, name] of Object.entries(players)) {
    const known =
      summaries.find((player) => player.id === id && id !== FIRST_PLAYER) ??
      summaries.find((player) => isSameName(player.name, tidyName(name)));
    if (known) matches.set(id, known.id);
  }
  for (const id of Object.keys(players).filter((each) => !matches.has(each))) {
    const free = vacant.find((each) => ![...matches.values()].includes(each));
    matches.set(id, free ?? (id === FIRST_PLAYER ? newPlayerId() : id));
  }
  return matches;
}
