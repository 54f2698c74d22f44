import { join } from 'node:path';
import type { AppEvent } from '../bridge/channels';
import type { Random } from '../core/values/random';
import type { WikcionarioOptions } from './definitions/wikcionario';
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
  /** In place of Wikcionario's own address. */
  wikcionarioUrl: string | undefined;
  fetch: WikcionarioOptions['fetch'];
  clock: Clock;
  random: Random;
  emit: (event: AppEvent) => void;
}

export async function createServices(environment: Environment) {
  const { appFolder, dataFolder, clock, random, emit } = environment;
  const dictionariesFolder = join(appFolder, 'dictionaries');
  const notices = new Notices(() => emit({ type: 'notices' }));
  const lexicon = new Dictionaries(dictionariesFolder);
  const worker = new BackgroundWorker(
    join(appFolder, 'out', 'worker', 'index.cjs'),
    dictionariesFolder,
  );
  const store = new Store(dataFolder, notices.report, () => clock.wall());
  await store.open();

  const forGames = { store, lexicon, worker, clock, random };
  return {
    environment,
    notices,
    ...forGames,
    play: new PlayService({
      ...forGames,
      onChange: (session) => emit({ type: 'session', session }),
      onError: (error) => notices.report(noticeOf(error)),
    }),
  };
}

export type Services = Awaited<ReturnType<typeof createServices>>;
