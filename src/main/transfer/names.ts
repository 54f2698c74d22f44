import { freeName, isDefaultName } from '../../core/players/names';
import { bothEdits, isAhead, type Edits } from '../../core/values/edits';
import type { Player } from '../players/player';
import { PROFILE } from '../store/kinds';
import { itemsOf, placeItem, type CheckedRecord } from '../store/placed-record';
import type { Store } from '../store/store';
import type { Arrival } from './arrivals';
import type { Person } from './read-export';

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
