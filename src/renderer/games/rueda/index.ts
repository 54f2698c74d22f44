import { html } from 'lit';
import type { Rueda } from '../../../core/games/rueda/types';
import { goTo } from '../../platform/navigation';
import type { GameScreens } from '../../play/game-screens';
import { DAILY_RING } from './daily-card';
import { kindText, LIST_TAKES, NAME, refusalText, resultText } from './text';

const openSetup = () =>
  goTo({
    load: () => import('./rueda-setup-screen'),
    content: html`<rueda-setup-screen></rueda-setup-screen>`,
    help: NAME,
  });

export const rueda: GameScreens<Rueda> = {
  name: NAME,
  menu: {
    cards: () => [
      {
        name: NAME,
        detail: 'Una definición por letra',
        shape: DAILY_RING.picture,
        onClick: openSetup,
      },
    ],
  },
  play: {
    load: () => Promise.all([import('./rueda-screen'), import('./rueda-list-screen')]),
    screen: (session) =>
      session.view.list
        ? html`<rueda-list-screen .session=${session}></rueda-list-screen>`
        : html`<rueda-screen .session=${session}></rueda-screen>`,
  },
  daily: [DAILY_RING],
  statistics: {
    load: () => import('./rueda-stats'),
    panel: html`<rueda-stats class="stack"></rueda-stats>`,
  },
  help: [{ name: NAME, load: async () => (await import('./help')).ruedaHelp }],
  lists: { name: NAME, takes: LIST_TAKES },
  summary: (view) => `${NAME} · ${kindText(view)} · ${resultText(view)}`,
  pastGame: ({ view }) => ({ title: NAME, result: resultText(view), occasion: kindText(view) }),
  refusalText,
};
