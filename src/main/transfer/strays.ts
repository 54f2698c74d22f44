import { addsMoves } from '../../core/any-game/merge';
import { answersTo } from '../../core/players/seats';
import type { Holder } from '../../core/storage/transfer';
import type { Player } from '../players/player';
import type { CheckedRecord } from '../store/placed-record';
import type { Store } from '../store/store';
import { amountsOf, gamesIn, isNothing, versionsOf } from './belongings';
import type { Person } from './read-export';
import { recordsInCommon } from './recognise';

/** A person's records as another player holds them, which is what a wrong join leaves. */
export interface Strays {
  holder: Holder;
  records: CheckedRecord[];
}

const idOf = ({ placed }: CheckedRecord) => placed.record.id;

/**
 * What each player here could give back to a person. They keep a game that they have played on, and
 * whatever the copy says is theirs too: `personFor` gives who they are in it, if anyone.
 */
export async function straysOf(
  person: Person,
  personFor: (player: Player) => Person | undefined,
  store: Store,
): Promise<Strays[]> {
  const { household } = store;
  const found: Strays[] = [];
  // A person who has had a player's id has their records too, and nothing tells whose each was.
  for (const player of household.players.filter(({ id }) => !answersTo(person, id))) {
    const common = await recordsInCommon(person, player);
    if (common.length === 0) continue;
    const playedOn = gamesIn(common).filter((game) =>
      addsMoves(player.games.get(game.record.id) ?? game, game),
    );
    const kept = new Set([
      ...playedOn.map(({ record }) => record.id),
      ...(personFor(player)?.records.map(idOf) ?? []),
    ]);
    const records = common
      .filter((record) => !kept.has(idOf(record)))
      .flatMap((record) => versionsOf(record, store, player.id));
    const holder = { id: player.id, name: household.nameOf(player), has: amountsOf(records) };
    if (!isNothing(holder.has)) found.push({ holder, records });
  }
  return found;
}
