import { html } from 'lit';
import { Grid3x3 } from 'lucide';
import { gridsInMatch } from '../../../core/games/cazaletras/match';
import type { Cazaletras } from '../../../core/games/cazaletras/types';
import { goTo, type Route } from '../../platform/navigation';
import type { GameScreens } from '../../play/game-screens';
import { listed } from '../../text/format';
import './cazaletras.css';
import { NAME, refusalText, verdictText } from './text';

const setupRoute = (): Route => ({
  load: () => import('./cazaletras-setup-screen'),
  content: html`<cazaletras-setup-screen></cazaletras-setup-screen>`,
  help: NAME,
});

export const cazaletras: GameScreens<Cazaletras> = {
  name: NAME,
  menu: {
    cards: () => [
      {
        name: NAME,
        detail: 'Forma palabras y puntúa',
        shape: Grid3x3,
        onClick: () => goTo(setupRoute()),
      },
    ],
  },
  play: {
    load: () => import('./cazaletras-screen'),
    screen: (session) => html`<cazaletras-screen .session=${session}></cazaletras-screen>`,
  },
  statistics: {
    load: () => import('./cazaletras-stats'),
    panel: html`<cazaletras-stats class="stack"></cazaletras-stats>`,
  },
  help: [{ name: NAME, load: async () => (await import('./help')).cazaletrasHelp }],
  credit: 'Cazaletras se inspira en el juego de dominio público que Pedro Reina creó en 1998.',
  summary: (view) => `${NAME} · cuadro ${view.gridsDealt} de ${gridsInMatch(view.setup)}`,
  pastGame: ({ view }) => ({
    title: NAME,
    result: verdictText(view),
    occasion: listed(view.standings.map(({ name }) => name)),
  }),
  refusalText,
};
