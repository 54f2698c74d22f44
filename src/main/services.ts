import { join } from 'node:path';
import type { AppEvent } from '../bridge/channels';
import type { Random } from '../core/values/random';
import { Definitions } from './definitions/definitions';
import { PageCache } from './definitions/page-cache';
import { Wikcionario, type WikcionarioOptions } from './definitions/wikcionario';
import { Dictionaries } from './dictionaries/dictionaries';
import { noticeOf, Notices } from './requests/notices';
import type { Clock } from './play/clock';
import { PlayService } from './play/play-service';
import { Store } from './store/store';
import { BackgroundWorker } from './worker/background';

export interface Environment {
  /** The folder that holds out/ and dictionaries/. */
  appFolder: string;
  dataFolder: string;
  version: string;
  wikcionarioUrl: string;
  fetch: WikcionarioOptions['fetch'];
  clock: Clock;
  random: Random;
  emit: (event: AppEvent) => void;
}

export async function createServices(environment: Environment) {
  const { appFolder, dataFolder, version, fetch, clock, random, emit } = environment;
  const dictionariesFolder = join(appFolder, 'dictionaries');
  const notices = new Notices(() => emit({ type: 'notices' }));
  const lexicon = new Dictionaries(dictionariesFolder);
  const worker = new BackgroundWorker(
    join(appFolder, 'out', 'worker', 'index.cjs'),
    dictionariesFolder,
  );
  const store = new Store(dataFolder, notices.report, () => clock.wall());
  await store.open();

  const url = environment.wikcionarioUrl;
  const wikcionario = new Wikcionario({ url, version, fetch, now: () => clock.monotonic() });
  const cache = new PageCache(join(dataFolder, 'definitions'), () => clock.wall());
  const forGames = { store, lexicon, worker, clock, random };
  return {
    environment,
    notices,
    ...forGames,
    definitions: new Definitions(wikcionario, cache),
    play: new PlayService({
      ...forGames,
      onChange: (session) => emit({ type: 'session', session }),
      onError: (error) => notices.report(noticeOf(error)),
    }),
  };
}

export type Services = Awaited<ReturnType<typeof createServices>>;
