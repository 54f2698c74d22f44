import { html } from 'lit';
import { PersonStanding } from 'lucide';
import type { Ahorcado } from '../../../core/games/ahorcado/types';
import { goTo } from '../../platform/navigation';
import type { GameScreens } from '../../play/game-screens';
import { triesLeftText } from '../../text/format';
import { turnText } from '../../text/lists';
import { choiceMarks } from '../../text/word-choice';
import './ahorcado.css';
import { modesRoute, NAME } from './routes';
import { pastResult, refusalText } from './text';

function occasionOf({ duo, solo, list }: Ahorcado['view']): string {
  if (list) return turnText(list);
  return duo ? `${NAME} para dos` : [NAME, ...choiceMarks(solo)].join(' · ');
}

export const ahorcado: GameScreens<Ahorcado> = {
  name: NAME,
  menu: {
    cards: () => [
      {
        name: NAME,
        detail: 'Letra a letra, con pista',
        shape: PersonStanding,
        onClick: () => goTo(modesRoute()),
      },
    ],
  },
  play: {
    load: () => Promise.all([import('./ahorcado-screen'), import('./ahorcado-list-screen')]),
    screen: (session) =>
      session.view.list
        ? html`<ahorcado-list-screen .session=${session}></ahorcado-list-screen>`
        : html`<ahorcado-screen .session=${session}></ahorcado-screen>`,
  },
  statistics: {
    load: () => import('./ahorcado-stats'),
    panel: html`<ahorcado-stats class="stack"></ahorcado-stats>`,
  },
  help: [{ name: NAME, load: async () => (await import('./help')).ahorcadoHelp }],
  lists: { name: NAME },
  summary: (view) => `${occasionOf(view)} · ${triesLeftText(view.triesLeft).toLowerCase()}`,
  // A player may well set the same word again.
  secrets: ({ ending, duo }) => (ending && !duo ? [ending.word] : []),
  pastGame: ({ view }) => ({
    title: view.ending?.word ?? '',
    result: pastResult(view),
    occasion: occasionOf(view),
  }),
  refusalText,
};
