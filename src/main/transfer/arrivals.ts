import { freeName, isDefaultName, MAX_PLAYERS } from '../../core/players/names';
import { AS_NEW, type Failed, type ImportPreview } from '../../core/storage/transfer';
import { bothEdits, isAhead, type Edits } from '../../core/values/edits';
import type { Household } from '../players/household';
import type { Player } from '../players/player';
import { newId } from '../store/ids';
import { PROFILE } from '../store/kinds';
import { itemsOf, placeItem, type CheckedRecord } from '../store/placed-record';
import type { Store } from '../store/store';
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

const nameRecordOf = (player: Player) => player.folder.collection(PROFILE).get('name');

const editsOfName = ({ records }: Person): Edits =>
  itemsOf(PROFILE, records).find(({ id }) => id === 'name')?.edits ?? [];

/** The name that an arrival brings; null if the player here keeps theirs. */
function nameBroughtBy({ person, own, isSame, replaces }: Arrival): string | null {
  const held = (own ?? replaces)?.summary.name ?? '';
  if (!own) return isDefaultName(held) ? person.name : held;
  if (isDefaultName(held) && !isDefaultName(person.name)) return person.name;
  const isRenamed = isAhead(editsOfName(person), nameRecordOf(own)?.edits ?? []);
  return isSame && isRenamed && person.name !== '' ? person.name : null;
}

/** Everyone's name after the import, by id, and the records that say so. No two are alike. */
export function namesAfter(arrivals: readonly Arrival[], { household, stamper }: Store) {
  const names = new Map(household.summaries.map(({ id, name }) => [id, name]));
  const records: CheckedRecord[] = [];
  const store = (id: string, value: string, edits: Edits) => {
    names.set(id, value);
    records.push(
      placeItem(id, PROFILE, { id: 'name', stamp: stamper.stamp(), value, edits: [...edits] }),
    );
  };
  const naming = arrivals
    .map((arrival) => ({ ...arrival, name: nameBroughtBy(arrival) }))
    .filter(({ name }) => name !== null)
    .sort((one, other) => Number(!one.own) - Number(!other.own));
  for (const { target, replaces } of naming) names.delete(replaces?.id ?? target);
  // Someone with no record has no folder, and a number that would shift.
  const unnamed = household.players.filter(({ id, summary }) => names.has(id) && !summary.name);
  if (naming.some(({ own, replaces }) => !own && !replaces)) {
    for (const { id } of unnamed) store(id, names.get(id) ?? '', []);
  }
  for (const { person, target, own, name } of naming) {
    const edits = bothEdits(editsOfName(person), (own && nameRecordOf(own)?.edits) ?? []);
    store(target, freeName(name ?? '', [...names.values()]), edits);
  }
  return { names, records };
}
