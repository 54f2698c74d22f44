import { answersTo } from '../../core/players/seats';
import { isSameValue } from '../../core/values/order';
import type { Player } from '../players/player';
import { PROFILE } from '../store/kinds';
import type { CheckedRecord } from '../store/placed-record';
import { recordIn } from '../store/record-kind';
import { isGame } from './belongings';
import type { Person } from './read-export';

/** Format 1's settings all have this stamp, so two people may well hold the same one. */
const UNDATED = 1;

/** The person's records that the player holds too, and that two people could not each have made. */
export async function recordsInCommon(
  { records }: Person,
  { folder, games }: Player,
): Promise<CheckedRecord[]> {
  const collections = new Map((await folder.openAll()).map((each) => [each.kind.name, each]));
  return records.filter((checked) => {
    const { kind, placed } = checked;
    if (isGame(checked)) return games.get(placed.record.id);
    const held = kind !== PROFILE && collections.get(kind.name)?.find(placed.record.id);
    return (
      held && placed.record.stamp > UNDATED && isSameValue(recordIn(kind, held), placed.record)
    );
  });
}

/** How many ids the two have both had. */
export const idsInCommon = ({ id, aliases }: Person, { summary }: Player): number =>
  [id, ...aliases].filter((each) => answersTo(summary, each)).length;

/**
 * Which player here each person of a copy is known to be: the one with their id, with an id that
 * either has had, or with the most records of theirs. A name is no evidence, and nobody is two people.
 */
export async function recognise(
  people: readonly Person[],
  players: readonly Player[],
): Promise<Map<Person, Player>> {
  const signs: ((person: Person, player: Player) => number | Promise<number>)[] = [
    (person, player) => Number(person.id === player.id),
    idsInCommon,
    async (person, player) => (await recordsInCommon(person, player)).length,
  ];
  const known = new Map<Person, Player>();
  const isFree = (person: Person, player: Player) =>
    !known.has(person) && ![...known.values()].includes(player);
  for (const strengthOf of signs) {
    const pairs = [];
    for (const person of people) {
      for (const player of players.filter((each) => isFree(person, each))) {
        pairs.push({ person, player, strength: await strengthOf(person, player) });
      }
    }
    for (const { person, player, strength } of pairs.sort((a, b) => b.strength - a.strength)) {
      if (strength > 0 && isFree(person, player)) known.set(person, player);
    }
  }
  return known;
}
