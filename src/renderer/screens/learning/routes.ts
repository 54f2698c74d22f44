import { html } from 'lit';
import type { Source } from '../../../core/learning/sitting';
import type { StudyPlan } from '../../../core/players/study-plan';
import type { Route } from '../../platform/navigation';
import type { HelpPage } from '../../play/game-screens';

export const REVIEW_HELP: HelpPage = {
  name: 'Repaso',
  load: async () => (await import('./help')).reviewHelp,
};

export const NEW_WORDS_NAME = 'Aprender palabras nuevas';

export const myWordsRoute = (): Route => ({
  load: () => import('./my-words-screen'),
  content: html`<my-words-screen></my-words-screen>`,
  help: REVIEW_HELP.name,
});

/** It opens on the player's last plan, but for what is `suggested`. */
export const newWordsRoute = (suggested: Partial<StudyPlan> = {}): Route => ({
  load: () => import('./new-words-screen'),
  content: html`<new-words-screen .changes=${suggested}></new-words-screen>`,
  help: REVIEW_HELP.name,
});

/** Continues that source's sitting, if one is under way. */
export const reviewRoute = (source: Source = { type: 'due' }): Route => ({
  load: () => import('./review-screen'),
  content: html`<review-screen .source=${source}></review-screen>`,
  help: REVIEW_HELP.name,
});
