import { isWorthKeeping } from '../../core/any-game/games';
import { addsMoves } from '../../core/any-game/merge';
import { answersTo } from '../../core/players/seats';
import type { Holder } from '../../core/storage/transfer';
import { turnOf } from '../lists/results';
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

/** A person who has taken in a player's records has them too, and nothing tells whose each was. */
function hasTakenIn(person: Person, { id, summary }: Player): boolean {
  // A player who was joined to the person got the person's aliases, which then prove nothing.
  const others = answersTo(summary, person.id) ? [] : person.aliases;
  return (
    answersTo(person, id) || [...others, ...person.tookIn].some((each) => answersTo(summary, each))
  );
}

/**
 * What each player here could give back to a person. They keep a game or a round that they have played
 * on, and whatever the copy says is theirs too: `personFor` gives who they are in it, if anyone.
 */
export async function straysOf(
  person: Person,
  personFor: (player: Player) => Person | undefined,
  store: Store,
): Promise<Strays[]> {
  const { household } = store;
  const found: Strays[] = [];
  for (const player of household.players.filter((each) => !hasTakenIn(person, each))) {
    const common = await recordsInCommon(person, player);
    if (common.length === 0) continue;
    const theirs = new Map(gamesIn(common).map((game) => [game.record.id, game]));
    const played = player.games.all.filter((game) => {
      const other = theirs.get(game.record.id);
      return other ? addsMoves(game, other) : isWorthKeeping(game);
    });
    const kept = new Set([
      ...played.flatMap((game) => [game.record.id, turnOf(game)?.round]),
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
