import { html } from 'lit';
import type { WordLength } from '../../../core/words/lexicon';
import type { Route } from '../../platform/navigation';

export const COACH_HELP = 'Entrenador';

export const difficultyRoute = (length: WordLength): Route => ({
  load: () => import('./difficulty-screen'),
  content: html`<difficulty-screen .length=${length}></difficulty-screen>`,
});

export const atHomeRoute = (): Route => ({
  load: () => import('./daily/at-home-screen'),
  content: html`<at-home-screen></at-home-screen>`,
});

export const challengesRoute = (): Route => ({
  load: () => import('./challenges/challenges-screen'),
  content: html`<challenges-screen></challenges-screen>`,
});

export const analysisRoute = (id: string): Route => ({
  load: () => import('./coach/analysis-screen'),
  content: html`<analysis-screen .gameId=${id}></analysis-screen>`,
  help: COACH_HELP,
});

export const otherGameRoute = (): Route => ({
  load: () => import('./coach/other-game-screen'),
  content: html`<other-game-screen></other-game-screen>`,
  help: COACH_HELP,
});
