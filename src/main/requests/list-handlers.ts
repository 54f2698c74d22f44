import { basename } from 'node:path';
import { misspeltIn } from '../../core/lists/misspelt';
import { ourClue } from '../../core/lists/our-clue';
import type { WordList } from '../../core/lists/word-list';
import { accept, refuse } from '../../core/values/decision';
import { replaceFile } from '../files/replace-file';
import { allLists, deleteList, findList, saveList } from '../lists/library';
import { readApart } from '../lists/read-apart';
import { ListRounds } from '../lists/rounds';
import type { Services } from '../services';
import type { Desktop } from './desktop';
import type { Handlers } from '../../bridge/channels';

const PAGE_DIALOG = {
  title: 'Compartir la lista',
  type: { name: 'Página web', extensions: ['html'] },
};

export function listHandlers({ environment, store, play, lexicon }: Services, desktop: Desktop) {
  const { appFolder } = environment;
  const rounds = new ListRounds(store, play, lexicon);

  async function withList<Result>(id: string, task: (list: WordList) => Promise<Result>) {
    const list = await findList(store, id);
    return list && task(list);
  }

  return {
    'lists:all': async () => Promise.all((await allLists(store)).map((list) => rounds.card(list))),
    'lists:overview': (id) => withList(id, (list) => rounds.overview(list)),
    'lists:get': (id) => findList(store, id),
    async 'lists:read'({ source, choices }) {
      const { readSource } = await import('../lists/read-source');
      return readSource(source, choices, {
        lexicon,
        readApart: (job) => readApart(job, appFolder),
      });
    },
    'lists:unclued': (written) => written.filter((each) => !ourClue(each, lexicon)),
    'lists:misspelt': (written) => misspeltIn(written, lexicon),
    async 'lists:suggest'(wanted) {
      const { suggestedEntries } = await import('../lists/suggestions');
      await play.idle();
      return suggestedEntries(wanted, store.household.current, lexicon, environment.random);
    },
    'lists:save': ({ id, content }) => saveList(store, id, content, lexicon),
    async 'lists:delete'(id) {
      await rounds.dropUnfinished(id, store.household.players);
      await deleteList(store, id);
    },
    'lists:begin': ({ id, options }) => withList(id, (list) => rounds.begin(list, options)),
    'lists:retry': (id) => withList(id, (list) => rounds.retry(list)),
    'lists:next': (id) => withList(id, (list) => rounds.next(list)),
    'lists:summary': (id) => withList(id, (list) => rounds.summary(list)),
    'lists:share': ({ id, options }) =>
      withList(id, async (list) => {
        const { pageNameOf, pageOf } = await import('../lists/page');
        const path = await desktop.chooseExportFile(pageNameOf(list), PAGE_DIALOG);
        if (!path) return null;
        const page = await pageOf(list, options, { lexicon, appFolder });
        if ('refusal' in page) return page;
        return replaceFile(path, page.accepted).then(
          () => accept(basename(path)),
          () => refuse({ reason: 'page-unsaved' }),
        );
      }),
  } satisfies Partial<Handlers>;
}
