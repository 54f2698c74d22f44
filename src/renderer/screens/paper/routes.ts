import { html } from 'lit';
import type { Route } from '../../platform/navigation';
import { LISTS_HELP } from '../lists/routes';

export const printRoute = (id: string): Route => ({
  load: () => import('./print-screen'),
  content: html`<print-screen .listId=${id}></print-screen>`,
  help: LISTS_HELP.name,
});
