import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Channel, DailyOverview, Payload, Reply } from '../../bridge/channels';
import { createChallenge } from '../../core/games/adivina/challenge';
import { localDay } from '../../core/values/calendar';
import { gamesOf, type Game, type GameName } from '../../core/play/games';
import { WORD_LENGTHS, type WordLength } from '../../core/words/lexicon';
import type { Settings } from '../../core/players/settings';
import { adivinaStats } from '../../core/games/adivina/stats';
import { dailyStats } from '../../core/games/adivina/daily-stats';
import { ahorcadoStats, cazaletrasStats } from '../../core/games/ahorcado/stats';
import { pastGames, wordsMet } from '../../core/learning/words-met';
import { allowedLink } from '../shell/links';
import { noticeOf } from './notices';
import type { Services } from '../services';
import { exportTo, importFrom } from '../transfer/import';

/** What only the desktop can do. */
export interface Desktop {
  isTestBuild: boolean;
  copy(text: string): Promise<void>;
  openLink(address: string): Promise<void>;
  applyTheme(theme: Settings['theme']): void;
  /** Null when the player cancels. */
  chooseExportFile(suggestedName: string): Promise<string | null>;
  chooseImportFile(): Promise<string | null>;
  quit(): void;
}

export type Handlers = {
  [C in Channel]: (payload: Payload<C>) => Reply<C> | Promise<Reply<C>>;
};

export function createHandlers(services: Services, desktop: Desktop): Handlers {
  const { environment, store, play, dictionaries, definitions, coaching, notices } = services;
  const today = () => localDay(environment.clock.wall());
  const history = () => store.ready().then(() => store.history.games);
  const finished = async <Name extends GameName>(name: Name) => gamesOf(name, await history());

  /** A damaged list is reported, and leaves the rest of the app working. */
  function orReport<T>(task: () => T): T | null {
    try {
      return task();
    } catch (error) {
      notices.report(noticeOf(error));
      return null;
    }
  }

  const summaries = (games: Game[]) =>
    games.flatMap((game) => orReport(() => play.summarize(game)) ?? []);

  async function dailyOverview(length: WordLength): Promise<DailyOverview> {
    const stats = dailyStats(await finished('adivina'), length, today());
    const unfinished: DailyOverview['unfinished'] = {};
    for (const { record, state } of gamesOf('adivina', store.saves.unfinished)) {
      if (state.setup.mode === 'daily' && state.secret.length === length) {
        unfinished[state.setup.day] ??= record.id;
      }
    }
    return { ...stats, unfinished, today: today() };
  }

  return {
    'app:boot': () => ({
      version: environment.version,
      isTestBuild: desktop.isTestBuild,
      settings: store.settings,
      unfinished: summaries(store.saves.unfinished),
      interrupted: play.current,
    }),
    async 'app:warm-up'() {
      await store.ready();
      for (const length of WORD_LENGTHS) {
        await breathe();
        orReport(() => dictionaries.secrets(length));
      }
    },
    'app:notices': () => notices.collect(),
    'app:licences': () => readFile(join(environment.appFolder, 'out', 'LICENSES.txt'), 'utf8'),
    'app:copy': (text) => desktop.copy(text),
    async 'app:open-link'(address) {
      const link = allowedLink(address);
      if (link) await desktop.openLink(link);
      return link !== null;
    },
    'app:quit': () => desktop.quit(),

    'settings:change'(changes) {
      store.preferences.change(changes);
      desktop.applyTheme(store.settings.theme);
      return store.settings;
    },
    async 'data:export'() {
      const path = await desktop.chooseExportFile(`adivina-la-palabra-${today()}.json`);
      return path ? exportTo(path, store) : null;
    },
    async 'data:import'() {
      const path = await desktop.chooseImportFile();
      if (!path) return null;
      const result = await importFrom(path, store);
      desktop.applyTheme(store.settings.theme);
      return { result, settings: store.settings };
    },

    'play:start': ({ request, replace }) => play.start(request, replace),
    'play:open': (id) => play.open(id),
    'play:act': ({ id, action }) => play.act(id, action),
    'play:pause': () => play.pause(),
    async 'play:leave'() {
      await play.leave();
      return summaries(store.saves.unfinished);
    },
    'challenge:create': ({ word, limit }) => createChallenge(word, limit, dictionaries),

    'word:spellings': (word) => definitions.spellings(word),
    'word:look-up': (word) => definitions.lookUp(word),

    'stats:adivina': async (filter) => adivinaStats(await finished('adivina'), filter, today()),
    'stats:daily': dailyOverview,
    'stats:ahorcado': async () => ahorcadoStats(await finished('ahorcado')),
    'stats:cazaletras': async () => cazaletrasStats(await finished('cazaletras')),
    'stats:words': async () => wordsMet(await history(), dictionaries),
    'stats:history': async (count) => pastGames(await history(), count),
    'coach:analyse': (id) => store.ready().then(() => coaching.analyse(id)),
    'coach:trend': (filter) => store.ready().then(() => coaching.trend(filter)),
  };
}
