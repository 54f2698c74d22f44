import type { ImportChoices, PlayerNews } from '../../core/storage/transfer';
import type { Player } from '../players/player';
import type { CheckedRecord } from '../store/placed-record';
import type { Store } from '../store/store';
import { aliasRecords } from './aliases';
import type { Arrival } from './arrivals';
import { amountsOf, recordsIn } from './belongings';
import { listNews } from './list-news';
import { namesAfter } from './names';
import { playerNews, unseenIn } from './player-news';
import type { Copy } from './read-export';
import { straysOf } from './strays';

/**
 * All that an import will write and tell, with nothing written yet. `replaced` has the records of
 * each idle player who goes, by who takes their place.
 */
export async function planOf(
  copy: Copy,
  arrivals: readonly Arrival[],
  choices: ImportChoices,
  store: Store,
) {
  const { names, records } = namesAfter(arrivals, store);
  const lists = await listNews(copy.lists, choices, store);
  const added = [records, lists.added, await unseenIn(store.shared, copy.unknown)];
  const withdrawn: CheckedRecord[][] = [];
  const replaced = new Map<string, CheckedRecord[]>();
  const withNews = new Set<Arrival>();
  const players: Omit<PlayerNews, 'setAside'>[] = [];
  const personFor = (player: Player) => arrivals.find(({ own }) => own === player)?.person;
  for (const arrival of arrivals) {
    const { person, target, own, replaces } = arrival;
    const { added: news, ...remarks } = await playerNews(arrival, lists.hasList);
    added.push(news);
    if (news.length > 0) withNews.add(arrival);
    if (replaces) replaced.set(target, await recordsIn(replaces.folder, replaces.id));
    const isSeparated = choices.separate.includes(person.id);
    const strays = isSeparated ? await straysOf(person, personFor, store) : [];
    withdrawn.push(...strays.map(({ records }) => records));
    const [name = '', formerName] = [names.get(target), own && store.household.nameOf(own)];
    players.push({
      name,
      ...(formerName !== undefined && formerName !== name && { formerName }),
      isNew: !own,
      came: amountsOf(news),
      takenFrom: strays.map(({ holder }) => holder),
      ...remarks,
    });
  }
  added.push(aliasRecords(arrivals, (arrival) => withNews.has(arrival), store));
  const leaving = arrivals.flatMap(({ replaces }) => replaces?.id ?? []);
  const changes = { withdrawn: withdrawn.flat(), added: added.flat(), leaving };
  return { changes, replaced, players, lists: lists.news };
}
