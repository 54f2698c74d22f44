import { MAX_PLAYERS } from '../../core/players/names';
import { AS_NEW, type Failed, type ImportPreview } from '../../core/storage/transfer';
import type { Household } from '../players/household';
import type { Player } from '../players/player';
import { newId } from '../store/ids';
import type { Person } from './read-export';

/** A person of a copy, and who they are to be here. */
export interface Arrival {
  person: Person;
  /** Their id here. */
  target: string;
  /** The player whom they join. */
  own?: Player;
  /** Whether that player was recognised, and not only picked. */
  isSame?: boolean;
  /** The idle player whose place they take. Only the place: the id stays their own. */
  replaces?: Player;
}

export function arrivalsOf(
  people: readonly Person[],
  destinations: Record<string, string>,
  preview: ImportPreview,
  household: Household,
): Arrival[] | Failed {
  const arrivals = people.flatMap((person): Arrival[] => {
    const destination = destinations[person.id] ?? '';
    const isIdTaken = household.get(person.id) !== undefined;
    if (destination === AS_NEW) return [{ person, target: isIdTaken ? newId() : person.id }];
    const own = household.get(destination);
    if (!own) return [];
    const isIdle = preview.ownPlayers.some(({ id, isIdle }) => isIdle && id === own.id);
    const isSame = preview.players.some(({ id, sameAs }) => id === person.id && sameAs === own.id);
    if (isIdle && !isSame && !isIdTaken) return [{ person, target: person.id, replaces: own }];
    return [{ person, target: own.id, own, isSame }];
  });
  const places = arrivals.flatMap(({ own, replaces }) => own ?? replaces ?? []);
  if (new Set(places).size < places.length) return { failure: { reason: 'same-destination' } };
  const isCrowded = household.players.length + arrivals.length - places.length > MAX_PLAYERS;
  return isCrowded ? { failure: { reason: 'too-many-players' } } : arrivals;
}
