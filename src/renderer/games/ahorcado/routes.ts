import { html } from 'lit';
import type { Duo } from '../../../core/games/ahorcado/types';
import type { Route } from '../../platform/navigation';

export const NAME = 'Ahorcado';

export const modesRoute = (): Route => ({
  load: () => import('./ahorcado-modes-screen'),
  content: html`<ahorcado-modes-screen></ahorcado-modes-screen>`,
  help: NAME,
});

export const soloRoute = (): Route => ({
  load: () => import('./ahorcado-solo-screen'),
  content: html`<ahorcado-solo-screen></ahorcado-solo-screen>`,
  help: NAME,
});

export const duoRoute = (duo: Duo | null = null): Route => ({
  load: () => import('./ahorcado-duo-screen'),
  content: html`<ahorcado-duo-screen .duo=${duo}></ahorcado-duo-screen>`,
  help: NAME,
});
