import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { WORD_LENGTHS } from '../../core/words/lexicon';
import { diagnosis } from '../diagnostics/diagnosis';
import { Log } from '../diagnostics/log';
import type { Services } from '../services';
import { allowedLink } from '../shell/links';
import type { Desktop } from './desktop';
import type { Handlers } from '../../bridge/channels';
import { sittingsUnderWay } from './learning-handlers';
import { unfinishedGames } from './play-handlers';

export function appHandlers(services: Services, desktop: Desktop) {
  const { environment, store, play, lexicon, notices } = services;
  const { household } = store;
  const log = new Log(join(environment.dataFolder, 'logs'));
  notices.watch((notice) => void log.write(notice));
  return {
    'app:boot': async () => ({
      // First, so that all the rest is of one moment.
      sittings: await sittingsUnderWay(services),
      version: environment.version,
      isTestBuild: desktop.isTestBuild,
      players: household.summaries,
      player: household.mustChoose ? null : household.current.id,
      settings: household.current.settings,
      unfinished: unfinishedGames(services),
      interrupted: play.current,
    }),
    async 'app:warm-up'() {
      await household.current.games.recent();
      for (const length of WORD_LENGTHS) {
        await breathe();
        notices.orReport(() => lexicon.prepareBoard(length));
      }
      await store.readAll();
    },
    'app:notices': () => notices.collect(),
    'app:log': ({ trace }) => notices.note({ kind: 'unexpected', trace }),
    'app:diagnosis': () => diagnosis(environment.version, store, log),
    'app:licences': () => readFile(join(environment.appFolder, 'out', 'LICENSES.txt'), 'utf8'),
    'app:copy': (text) => desktop.copy(text),
    async 'app:open-link'(address) {
      const link = allowedLink(address);
      if (link) await desktop.openLink(link);
      return link !== null;
    },
    async 'app:save'() {
      await play.pause();
      return store.saver.settle();
    },
    'app:quit': () => desktop.quit(),
  } satisfies Partial<Handlers>;
}
