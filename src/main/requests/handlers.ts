import type { Handlers } from '../../bridge/channels';
import type { Services } from '../services';
import { appHandlers } from './app-handlers';
import type { Desktop } from './desktop';
import { learningHandlers } from './learning-handlers';
import { listHandlers } from './list-handlers';
import { paperHandlers } from './paper-handlers';
import { playHandlers } from './play-handlers';
import { playerHandlers } from './player-handlers';
import { transferHandlers } from './transfer-handlers';
import { speechHandlers } from './speech-handlers';
import { wordHandlers } from './word-handlers';

export const createHandlers = (services: Services, desktop: Desktop): Handlers => ({
  ...appHandlers(services, desktop),
  ...playerHandlers(services, desktop),
  ...transferHandlers(services, desktop),
  ...playHandlers(services),
  ...wordHandlers(services),
  ...speechHandlers,
  ...learningHandlers(services, desktop),
  ...listHandlers(services, desktop),
  ...paperHandlers(services, desktop),
});
