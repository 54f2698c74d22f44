import { removedFrom } from '../../core/lists/merge';
import { isKept, type StoredList, type WordList } from '../../core/lists/word-list';
import { isDefaultName, isSameName } from '../../core/players/names';
import {
  AS_NEW,
  LEFT_OUT,
  type ImportPreview,
  type ListInCopy,
  type PlayerInCopy,
} from '../../core/storage/transfer';
import type { Player } from '../players/player';
import { LISTS } from '../store/kinds';
import type { Store } from '../store/store';
import { amountsOf, isIdle, isNothing } from './belongings';
import { mergeInto } from './list-news';
import type { Copy } from './read-export';
import { idsInCommon, recognise } from './recognise';
import { straysOf } from './strays';

/**
 * Where each goes unless the player says otherwise. Two people are never joined: a stranger is new,
 * or takes the place of an idle player who was made ready for them.
 */
function defaultDestinations(
  people: readonly PlayerInCopy[],
  own: ImportPreview['ownPlayers'],
  current: string,
): Record<string, string> {
  const destinations = new Map(people.flatMap(({ id, sameAs }) => (sameAs ? [[id, sameAs]] : [])));
  const strangers = () => people.filter(({ id }) => !destinations.has(id));
  const seat = (person: PlayerInCopy, fits: (player: (typeof own)[number]) => boolean) => {
    const taken = [...destinations.values()];
    const place = own.find((player) => player.isIdle && !taken.includes(player.id) && fits(player));
    if (place) destinations.set(person.id, place.id);
  };
  for (const { id, name, has } of strangers()) {
    // Whoever played in an empty place that two computers shared would later be taken for one person.
    const isSpare = isDefaultName(name) || own.some((player) => isSameName(player.name, name));
    if (isNothing(has) && isSpare) destinations.set(id, LEFT_OUT);
  }
  for (const person of strangers().filter(({ name }) => !isDefaultName(name))) {
    seat(person, ({ name }) => isSameName(name, person.name));
  }
  for (const person of strangers()) {
    seat(person, ({ id, name }) => id === current && isDefaultName(name));
  }
  return Object.fromEntries(people.map(({ id }) => [id, destinations.get(id) ?? AS_NEW]));
}

function effectOn(held: StoredList | undefined, list: WordList): ListInCopy['here'] {
  if (!isKept(held)) return held ? 'deleted' : null;
  const { added, changed } = mergeInto(held, list).news;
  return { added, changed, removed: removedFrom(held, list.entries).length };
}

async function playersIn({ people }: Copy, store: Store): Promise<PlayerInCopy[]> {
  const known = await recognise(people, store.household.players);
  return Promise.all(
    people.map(async (person) => {
      const same = known.get(person);
      const personFor = (player: Player) =>
        people.find((other) => other !== person && known.get(other) === player);
      return {
        id: person.id,
        name: person.name,
        has: amountsOf(person.records),
        sameAs: same?.id ?? null,
        wasJoined: same !== undefined && same.id !== person.id && idsInCommon(person, same) > 0,
        holders: (await straysOf(person, personFor, store)).map(({ holder }) => holder),
      };
    }),
  );
}

export async function previewOf(copy: Copy, store: Store): Promise<ImportPreview> {
  const { household, shared } = store;
  const players = await playersIn(copy, store);
  const ownPlayers = await Promise.all(
    household.summaries.map(async ({ id, name }) => {
      const player = household.get(id);
      return { id, name, isIdle: player !== undefined && (await isIdle(player, store)) };
    }),
  );
  const held = await shared.open(LISTS);
  const lists = copy.lists.map((list) => ({
    id: list.id,
    name: list.name,
    words: list.entries.length,
    here: effectOn(held.get(list.id), list),
  }));
  const placeOf = ({ id, here }: ListInCopy) =>
    here === 'deleted' ? LEFT_OUT : here ? id : AS_NEW;
  return {
    players,
    lists,
    ownPlayers,
    ownLists: held.all.filter(isKept).map(({ id, name }) => ({ id, name })),
    defaults: {
      players: defaultDestinations(players, ownPlayers, household.current.id),
      lists: Object.fromEntries(lists.map((list) => [list.id, placeOf(list)])),
      restore: [],
      separate: [],
    },
  };
}
