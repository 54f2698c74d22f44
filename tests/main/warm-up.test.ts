import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/paths';
import { systemClock } from '../../src/main/play/clock';
import { createHandlers } from '../../src/main/requests/handlers';
import { createServices } from '../../src/main/services';
import { scratchFolder } from '../support/folders';

const BOARD_FILES = [5, 6, 7].flatMap((length) => [`words-${length}.txt`, `secrets-${length}.tsv`]);

/** The notices of a first start that finds only these files in dictionaries/. */
async function noticesWith(files) {
  const appFolder = scratchFolder();
  for (const file of files) {
    cpSync(fromRoot('dictionaries', file), join(appFolder, 'dictionaries', file));
  }
  const services = await createServices({
    appFolder,
    dataFolder: scratchFolder(),
    clock: systemClock,
    random: Math.random,
    emit: () => undefined,
  });
  const handlers = createHandlers(services, {});
  for (const channel of ['app:boot', 'app:warm-up', 'play:daily', 'learning:due']) {
    await handlers[channel](null);
  }
  await services.store.saver.settle();
  return handlers['app:notices']();
}

test('the menu reads no list but those of the three boards', async () => {
  expect(await noticesWith(BOARD_FILES)).toEqual([]);
});

test('and names one of those that is missing', async () => {
  const notices = await noticesWith(BOARD_FILES.filter((file) => file !== 'secrets-6.tsv'));
  expect(notices).toMatchObject([{ kind: 'list-missing', file: 'secrets-6.tsv' }]);
});
