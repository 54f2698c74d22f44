import { isOver } from '../../core/any-game/games';
import { dailyOverview } from '../../core/any-game/daily';
import type { Game } from '../../core/play/record';
import type { GameSummary } from '../../core/play/session';
import { turnOf } from '../lists/results';
import { ListRounds } from '../lists/rounds';
import { today } from '../play/clock';
import { answerQuery } from '../play/game-contexts';
import type { Services } from '../services';
import type { Handlers } from '../../bridge/channels';

const summaries = (games: readonly Game[], { play, notices }: Services): GameSummary[] =>
  games.flatMap((game) => notices.orReport(() => play.summarize(game)) ?? []);

export const unfinishedGames = (services: Services): GameSummary[] =>
  summaries(services.store.household.current.games.begun, services);

export function playHandlers(services: Services) {
  const { play, store } = services;
  return {
    'play:start': ({ request, replace }) => play.start(request, replace),
    'play:open'(id) {
      const game = store.household.current.games.get(id);
      const turn = game && turnOf(game);
      if (!turn) return play.open(id);
      return new ListRounds(store, play, services.lexicon).resume(id, turn);
    },
    'play:act': ({ id, action }) => play.act(id, action),
    'play:pause': () => play.pause(),
    async 'play:leave'() {
      await play.leave();
      return unfinishedGames(services);
    },
    async 'play:history'(count) {
      const { games } = store.household.current;
      await games.ready();
      const { past } = games;
      const lines = past
        .slice(-count)
        .reverse()
        .flatMap(({ game, isSetAside }) =>
          summaries([game], services).map((line) => ({ ...line, over: isOver(game), isSetAside })),
        );
      return { total: past.length, games: lines };
    },
    async 'play:daily'() {
      await play.idle();
      const { games } = store.household.current;
      await games.ready();
      return dailyOverview(games, today(services.clock));
    },
    async 'game:ask'(query) {
      // A screen that asks has left the game, or paused it, just before.
      await play.idle();
      return answerQuery(query, services);
    },
  } satisfies Partial<Handlers>;
}
