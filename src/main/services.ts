import { join } from 'node:path';
import type { AppEvent } from '../bridge/channels';
import type { Random } from '../core/values/random';
import { Coaching } from './play/coaching';
import { Definitions } from './definitions/definitions';
import { PageCache } from './definitions/page-cache';
import { Wikcionario, type WikcionarioOptions } from './definitions/wikcionario';
import { Dictionaries } from './dictionaries/dictionaries';
import { noticeOf, Notices } from './requests/notices';
import type { Clock } from './play/clock';
import { PlayService } from './play/play-service';
import { Store } from './store/store';
import { backgroundWorker } from './worker/background';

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
  const paths = {
    dictionaries: join(appFolder, 'dictionaries'),
    packedWords: join(appFolder, 'out', 'words-all.gz'),
  };
  const notices = new Notices(() => emit({ type: 'notices' }));
  const dictionaries = new Dictionaries(paths.dictionaries);
  const background = backgroundWorker(join(appFolder, 'out', 'worker', 'index.cjs'), paths);
  const store = new Store(dataFolder, notices.report);
  await store.open();

  const url = environment.wikcionarioUrl;
  const wikcionario = new Wikcionario({ url, version, fetch, now: () => clock.monotonic() });
  const cache = new PageCache(join(dataFolder, 'definitions'));
  return {
    environment,
    notices,
    dictionaries,
    store,
    definitions: new Definitions(dictionaries, wikcionario, cache),
    coaching: new Coaching(store.history, background, dictionaries),
    play: new PlayService({
      store,
      clock,
      random,
      lexicon: dictionaries,
      scout: background,
      onChange: (session) => emit({ type: 'session', session }),
      onError: (error) => notices.report(noticeOf(error)),
    }),
  };
}

export type Services = Awaited<ReturnType<typeof createServices>>;
