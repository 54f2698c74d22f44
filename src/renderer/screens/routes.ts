import { html } from 'lit';
import { goTo, type Route } from '../platform/navigation';
import type { HelpPage } from '../play/game-screens';

export const statsRoute = (): Route => ({
  load: () => import('./stats/stats-screen'),
  content: html`<stats-screen></stats-screen>`,
  listsGames: true,
});

export const DICTIONARY_HELP: HelpPage = {
  name: 'Diccionario',
  load: async () => (await import('./dictionary/help')).dictionaryHelp,
};

export const dictionaryRoute = (): Route => ({
  load: () => import('./dictionary/dictionary-screen'),
  content: html`<dictionary-screen></dictionary-screen>`,
  help: DICTIONARY_HELP.name,
});

export const playersRoute = (): Route => ({
  load: () => import('./players/players-screen'),
  content: html`<players-screen></players-screen>`,
});

export const settingsRoute = (): Route => ({
  name: 'settings',
  load: () => import('./settings-screen'),
  content: html`<settings-screen></settings-screen>`,
});

export const helpRoute = (page?: string): Route => ({
  name: 'help',
  load: () => import('./help-screen'),
  content: html`<help-screen .page=${page}></help-screen>`,
});

export const aboutRoute = (): Route => ({
  name: 'about',
  load: () => import('./about-screen'),
  content: html`<about-screen></about-screen>`,
});

export const leaveApp = (): void =>
  goTo({
    name: 'goodbye',
    load: () => import('./goodbye-screen'),
    content: html`<goodbye-screen></goodbye-screen>`,
  });
