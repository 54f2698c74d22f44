import { answersTo } from '../../core/players/seats';
import { areSame } from '../../core/values/order';
import { PROFILE, type Profile } from '../store/kinds';
import { placeItem, type CheckedRecord } from '../store/placed-record';
import type { Store } from '../store/store';
import type { Arrival } from './arrivals';

/**
 * Has each arrival's player answer to the ids that the person has had, so that the next import goes
 * the same way. A player whom an earlier import joined them to gives those ids back. An id that
 * a player cannot answer to, though they hold its records, is noted in `tookIn`.
 */
export function aliasRecords(
  arrivals: readonly Arrival[],
  bringsNews: (arrival: Arrival) => boolean,
  { household, stamper }: Store,
): CheckedRecord[] {
  const staying = household.players.filter(
    (player) => !arrivals.some(({ replaces }) => replaces === player),
  );
  const before = new Map(staying.map(({ id, summary }) => [id, summary.aliases]));
  const after = new Map(before);
  for (const { target } of arrivals) after.set(target, after.get(target) ?? []);
  const isFree = (id: string) =>
    !after.has(id) && ![...after.values()].some((aliases) => aliases.includes(id));
  const takenIn: [player: string, ids: string[]][] = [];

  for (const arrival of arrivals) {
    const { person, target, own } = arrival;
    const ids = [person.id, ...person.aliases];
    const former = [...after].find(([id, aliases]) => id !== target && aliases.includes(person.id));
    if (former) {
      const [id, aliases] = former;
      // If the join has travelled back, the person's aliases include that player's own.
      const returned = answersTo(person, id) ? [person.id] : ids;
      after.set(
        id,
        aliases.filter((alias) => !returned.includes(alias)),
      );
      takenIn.push([id, returned]);
    }
    // Each old copy gives its first player another id, which alone is no news.
    if (former || !own || bringsNews(arrival)) {
      after.set(target, [...(after.get(target) ?? []), ...ids.filter(isFree)]);
      takenIn.push([target, [...ids, ...person.tookIn]]);
    }
  }
  return [...after].flatMap(([player, aliases]) => {
    const held = household.get(player)?.profile.chosen.tookIn ?? [];
    const others = takenIn
      .flatMap(([id, ids]) => (id === player ? ids : []))
      .filter((id) => id !== player && !aliases.includes(id));
    const tookIn = [...new Set([...held, ...others])];
    const record = (id: keyof Profile, value: readonly string[], old: readonly string[]) =>
      areSame(value, old)
        ? []
        : [placeItem(player, PROFILE, { id, stamp: stamper.stamp(), value })];
    return [
      ...record('aliases', aliases, before.get(player) ?? []),
      ...record('tookIn', tookIn, held),
    ];
  });
}
