import { html } from 'lit';
import type { Route } from '../../platform/navigation';
import { NAME } from './text';

export const choiceRoute = (): Route => ({
  load: () => import('./choice-screen'),
  content: html`<spelling-choice></spelling-choice>`,
  help: NAME,
});

export const progressRoute = (): Route => ({
  load: () => import('./progress-screen'),
  content: html`<spelling-progress-screen></spelling-progress-screen>`,
  help: NAME,
});

export const householdRoute = (list: string): Route => ({
  load: () => import('./household-screen'),
  content: html`<spelling-household .listId=${list}></spelling-household>`,
  help: NAME,
});
