import { isSameName, MAX_NAME_LENGTH, tidyName } from '../../core/players/names';
import { newPlayerId, type Household } from '../players/household';
import { FIRST_PLAYER, type Player } from '../players/player';
import { HISTORY } from '../store/kinds';
import type { Copy } from './read-export';

/**
 * Whose each of a copy's players is here, by their id in the copy: the same player, a namesake, one
 * who has their games under another name, or someone new. Every computer has a first player, so
 * that id alone proves nothing.
 */
export async function matchPlayers(
  { scope, players, entries }: Copy,
  household: Household,
): Promise<Map<string, string>> {
  if (scope === 'player') {
    return new Map(Object.keys(players).map((id) => [id, household.current.id]));
  }
  await Promise.all(household.players.map(({ games }) => games.ready()));
  const gameIds = new Map(Object.keys(players).map((id) => [id, [] as string[]]));
  for (const { entry, kind, read } of entries) {
    if (kind !== HISTORY || !('item' in read)) continue;
    gameIds.get(entry.player ?? '')?.push(kind.recordOf(read.item).id);
  }
  const names = new Map(household.summaries.map(({ id, name }) => [id, name]));
  const signs: ((ours: Player, id: string) => boolean)[] = [
    (ours, id) => ours.id === id && id !== FIRST_PLAYER,
    (ours, id) => isSameName(names.get(ours.id) ?? '', tidyName(players[id] ?? '')),
    ({ games }, id) => gameIds.get(id)?.some((game) => games.get(game)) ?? false,
    ({ profile, games }) =>
      !profile.chosen.name && games.finished.length + games.unfinished.length === 0,
  ];
  const matches = new Map<string, string>();
  const unmatched = () => Object.keys(players).filter((id) => !matches.has(id));
  const free = new Set(household.players);
  for (const isSign of signs) {
    for (const id of unmatched()) {
      const match = [...free].find((ours) => isSign(ours, id));
      if (!match) continue;
      matches.set(id, match.id);
      free.delete(match);
    }
  }
  for (const id of unmatched()) matches.set(id, id === FIRST_PLAYER ? newPlayerId() : id);
  return matches;
}

/** A newcomer's name, with a number if someone else here has it. */
export function freeName(name: string, { summaries }: Household): string {
  let free = name;
  for (let number = 2; summaries.some((other) => isSameName(other.name, free)); number++) {
    free = `${name.slice(0, MAX_NAME_LENGTH - 3)} ${number}`;
  }
  return free;
}
