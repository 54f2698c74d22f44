import * as v from 'valibot';
import { descriptionOf, gamesOf } from '../../core/any-game/games';
import type { PlayedGames, QueryContext } from '../../core/play/queries';
import type { GameTypes } from '../../core/play/record';
import type { PlayContext } from '../../core/play/rules';
import type { Random } from '../../core/values/random';
import type { Lexicon } from '../../core/words/lexicon';
import { listedWords } from '../lists/library';
import type { Player } from '../players/player';
import type { Store } from '../store/store';
import type { BackgroundWorker } from '../worker/background';
import { today, type Clock } from './clock';

export interface GameDependencies {
  store: Store;
  lexicon: Lexicon;
  worker: Pick<BackgroundWorker, 'tasksOf'>;
  clock: Clock;
  random: Random;
}

export function playContext(game: string, deps: GameDependencies): PlayContext {
  const { store, lexicon, worker, clock, random } = deps;
  const { settings, games } = store.household.current;
  return {
    lexicon,
    random,
    settings,
    players: store.household.summaries,
    background: worker.tasksOf(game),
    today: today(clock),
    listedWords: (list) => listedWords(store, list),
    finished: () => gamesOf(game, games.finished),
  };
}

async function playedBy({ games }: Player, game: string): Promise<PlayedGames<GameTypes>> {
  await games.ready();
  return { finished: gamesOf(game, games.finished), unfinished: gamesOf(game, games.begun) };
}

export interface GameQuery {
  game: string;
  query: string;
  payload: unknown;
}

/** The payload has passed the query's schema at the bridge; parsing drops its extra fields. */
export function answerQuery({ game, query, payload }: GameQuery, deps: GameDependencies) {
  const { household } = deps.store;
  const context: QueryContext = {
    ...playContext(game, deps),
    games: () => playedBy(household.current, game),
    household: () =>
      Promise.all(
        household.players.map(async (player) => ({
          ...(await playedBy(player, game)),
          name: household.nameOf(player),
          isCurrent: player === household.current,
        })),
      ),
  };
  const asked = descriptionOf({ game }).queries[query];
  return asked?.answer(v.parse(asked.payload, payload), context);
}
