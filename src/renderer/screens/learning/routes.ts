import { html } from 'lit';
import type { WordBatch } from '../../../core/learning/answers-and-marks';
import type { Route } from '../../platform/navigation';
import type { HelpPage } from '../../play/game-screens';

export const REVIEW_HELP: HelpPage = {
  name: 'Repaso',
  load: async () => (await import('./help')).reviewHelp,
};

export const myWordsRoute = (): Route => ({
  load: () => import('./my-words-screen'),
  content: html`<my-words-screen></my-words-screen>`,
  help: REVIEW_HELP.name,
});

/** With a list, it copies that list's words into the review and asks just those. */
export const reviewRoute = (batch: WordBatch | null = null): Route => ({
  load: () => import('./review-screen'),
  content: html`<review-screen .batch=${batch}></review-screen>`,
  help: REVIEW_HELP.name,
});
