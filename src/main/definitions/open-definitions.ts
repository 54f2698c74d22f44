import { join } from 'node:path';
import type { Environment } from '../services';
import { Definitions } from './definitions';
import { PageCache } from './page-cache';
import { Wikcionario, WIKCIONARIO_URL } from './wikcionario';

export function openDefinitions(environment: Environment): Definitions {
  const { dataFolder, version, fetch, clock, wikcionarioUrl: url = WIKCIONARIO_URL } = environment;
  return new Definitions(
    new Wikcionario({ url, version, fetch, now: () => clock.monotonic() }),
    new PageCache(join(dataFolder, 'definitions'), () => clock.wall()),
  );
}
