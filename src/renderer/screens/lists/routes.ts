import { html } from 'lit';
import { request } from '../../platform/bridge';
import { goToGame, type Route } from '../../platform/navigation';
import type { HelpPage } from '../../play/game-screens';
import { showGame } from '../../play/start-game';

export const LISTS_NAME = 'Mis listas';

export const LISTS_HELP: HelpPage = {
  name: 'Listas',
  load: async () => (await import('./help')).listsHelp,
};

export const listsRoute = (): Route => ({
  load: () => import('./lists-screen'),
  content: html`<lists-screen></lists-screen>`,
  listsGames: true,
  help: LISTS_HELP.name,
});

export const listRoute = (id: string): Route => ({
  load: () => import('./list-screen'),
  content: html`<list-screen .listId=${id}></list-screen>`,
  help: LISTS_HELP.name,
});

/** With no id it makes a new list, from the file if there is one. */
export const editorRoute = (id: string | null, file: File | null = null): Route => ({
  load: () => import('./editor-screen'),
  content: html`<list-editor .listId=${id} .firstFile=${file}></list-editor>`,
  help: LISTS_HELP.name,
});

export const summaryRoute = (id: string): Route => ({
  load: () => import('./summary-screen'),
  content: html`<list-summary .listId=${id}></list-summary>`,
  help: LISTS_HELP.name,
});

/** Shows the round's next game, or its summary when it has none. */
export async function playOn(id: string): Promise<void> {
  const session = await request('lists:next', id);
  if (session) showGame(session);
  else goToGame(summaryRoute(id));
}
